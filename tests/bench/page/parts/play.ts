import { MOVES_TO_FINISH, playLine, startGame } from '../../../e2e/support/saved-games';
import { ms } from '../figures';
import { PHONE, settle } from '../lab';
import { trace } from '../trace';

const LIMIT_MS = 50;

/** By touch, since Playwright's own click runs checks inside the page's event handling. */
async function pressEach(player, ...names) {
  for (const name of names) {
    await settle(player);
    await player.tapAt(await player.pointOf(player.button(name).last()));
  }
}

/** One game from deal to win, and what a player does around it. */
const SCENES = {
  'drags and taps': async (player) => {
    await player.tap('AD');
    await playLine(player, 1, MOVES_TO_FINISH - 5);
  },
  'Undo, Redo and Hint': async (player) => {
    await pressEach(player, 'Undo', 'Redo', 'Hint');
    await player.line.getByText('Move').waitFor();
  },
  'turning the phone': async (player) => {
    const { width, height } = PHONE.viewport;
    for (const size of [{ width: height, height: width }, PHONE.viewport]) {
      await player.page.setViewportSize(size);
      // Long enough for the deck to be painted again, which asks for no frames.
      await settle(player, 1500);
    }
  },
  'Auto-finish, the win and New game': async (player) => {
    await playLine(player, MOVES_TO_FINISH - 5, MOVES_TO_FINISH);
    await pressEach(player, 'Auto-finish');
    await player.dialog('You won').waitFor();
    await pressEach(player, 'New game');
    await player.expectMoves(0);
  },
};

export function play({ visit, slowDown, game }) {
  return visit(game, async (player) => {
    await startGame(player, 0);
    await settle(player);
    await slowDown(player);
    const rows = [];
    for (const [scene, act] of Object.entries(SCENES)) {
      const work = await trace(player, () => act(player).then(() => settle(player)));
      const longest = Math.max(...work.scriptTasks().map(({ script }) => script));
      const name = `Longest script task: ${scene}`;
      rows.push({ name, measured: ms(longest), target: `≤ ${LIMIT_MS} ms`, isMet: longest <= LIMIT_MS });
    }
    return rows;
  });
}
