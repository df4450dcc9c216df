import { formatMove } from '../../../../src/engine/notation';
import { takeTurn } from '../../../../src/game/play/auto-move';
import { WON_GAMES } from '../../../e2e/support/whole-games';
import { movesFrom, reached } from '../../../fixtures/load';
import { mediansInTurns, ms } from '../figures';
import { load, PHONE, settle } from '../lab';
import { trace } from '../trace';

const LIMIT_MS = 50;
const GAMES = { Yukon: 'yukon', Spider: 'spider-1' };
/** A game's first turns are played, and its last. */
const [FIRST_TURNS, LAST_TURNS] = [15, 3];

/** By touch, since Playwright's own click runs checks inside the page's event handling. */
async function pressEach(player, ...names) {
  for (const name of names) {
    await settle(player);
    await player.tapOn(player.button(name).last());
  }
}

async function playTurns(player, turns) {
  const before = Number(await player.page.locator('[data-moves]').textContent());
  for (const [index, move] of turns.entries()) {
    await player.drag(move);
    await player.expectMoves(before + index + 1);
  }
}

/** A link spells out the automatic moves too. */
function linkToEnding({ turns, ...deal }) {
  let position = reached(deal);
  const moves = turns.slice(0, -LAST_TURNS).flatMap((move) => {
    const turn = takeTurn(position, movesFrom(position, move)[0], 'safe');
    position = turn.position;
    return turn.moves.map(formatMove);
  });
  return { ...deal, moves };
}

const SCENES = {
  'loading the rest': {
    before: (player, { variant, seed }) => load(player, `?seed=${seed}&variant=${variant}`),
    act: (player) => player.page.waitForTimeout(3000),
  },
  'drags and taps': { act: (player, { turns }) => playTurns(player, turns.slice(0, FIRST_TURNS)) },
  'Undo, Redo and Hint': {
    async act(player) {
      await pressEach(player, 'Undo', 'Redo', 'Hint');
      await player.line.getByText(/Move|Deal/).waitFor();
    },
  },
  'turning the phone': {
    async act(player) {
      const { width, height } = PHONE.viewport;
      for (const size of [{ width: height, height: width }, PHONE.viewport]) {
        await player.page.setViewportSize(size);
        await settle(player, 500);
      }
    },
  },
  'Auto-finish, the win and New game': {
    before: (player, won) => player.open(linkToEnding(won)).then(() => settle(player, 1500)),
    async act(player, { turns }) {
      await playTurns(player, turns.slice(-LAST_TURNS));
      await pressEach(player, 'Auto-finish');
      await player.dialog('You won').waitFor();
      await pressEach(player, 'New game');
      await player.expectMoves(0);
    },
  },
};

async function longestTasks(player, won) {
  const longest = {};
  for (const [scene, { before, act }] of Object.entries(SCENES)) {
    await before?.(player, won);
    const work = await trace(player, () => act(player, won).then(() => settle(player)));
    longest[scene] = Math.max(...work.scriptTasks().map(({ script }) => script));
  }
  return longest;
}

async function rowsOf({ visit, slowDown, game, rounds }, name) {
  const won = WON_GAMES.find(({ variant }) => variant === GAMES[name]);
  const measure = (site) => visit(site, (player) => slowDown(player).then(() => longestTasks(player, won)));
  const [ours] = await mediansInTurns([game], rounds, measure);
  return Object.entries(ours).map(([scene, longest]) => ({
    name: `Longest script task in ${name}: ${scene}`,
    measured: ms(longest),
    target: `≤ ${LIMIT_MS} ms`,
    isMet: longest <= LIMIT_MS,
  }));
}

export async function* play(lab) {
  yield* await rowsOf(lab, 'Yukon');
  yield* await rowsOf(lab, 'Spider');
}
