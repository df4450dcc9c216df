import { replay } from '../../../../src/engine/notation';
import { countOnFoundations, liftFrom } from '../../../../src/engine/position';
import { liftFault } from '../../../../src/engine/rules';
import { loadFixture, reached, unwrap } from '../../../fixtures/load';
import { cornerOf, LONG_COLUMN, TWO_DECKS } from '../bare/layout';
import { compare, sum } from '../figures';
import { load, settle } from '../lab';
import { trace } from '../trace';

const STEPS = 60;

/** Each gives a line of moves, and the pile and depth of the card to lift after it. */
const TABLES = {
  'a 20-card drag': { bareQuery: '', grip: longYukonColumn },
  'a drag on 104 cards': { bareQuery: TWO_DECKS, grip: longSpiderRun },
};

function longYukonColumn() {
  const [line] = loadFixture('tall-columns');
  const { id, up } = reached(line).piles.find((column) => column.up.length >= LONG_COLUMN);
  return { line, pile: id, depth: up.length - LONG_COLUMN, count: LONG_COLUMN };
}

/** The longest run that can lift in a won game, before any run has left the table. */
function longSpiderRun() {
  const { turns, ...deal } = loadFixture('won-games').find(({ variant }) => variant === 'spider-1');
  const grips = unwrap(replay(reached(deal), turns)).flatMap(({ position }, index) =>
    countOnFoundations(position) > 0
      ? []
      : position.piles.flatMap((pile) =>
          pile.up.flatMap((_, depth) => {
            const line = { ...deal, moves: turns.slice(0, index + 1) };
            return liftFault(position, liftFrom(pile, depth))
              ? []
              : { line, pile: pile.id, depth, count: pile.up.length - depth };
          }),
        ),
  );
  return grips.sort((a, b) => b.count - a.count)[0];
}

async function gripInGame(player, { line, pile, depth }) {
  await player.open(line);
  await player.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  return player.pointOf(player.pile(pile).locator('[data-card]').nth(depth));
}

/** On as many cards as the game's. */
async function gripOnBarePage(player, query, { count }) {
  await load(player, query);
  const { x, y } = cornerOf(LONG_COLUMN - count);
  return { x: x + 10, y: y + 10 };
}

export async function drag(lab) {
  const rows = [];
  for (const [name, { bareQuery, grip }] of Object.entries(TABLES))
    rows.push(...(await dragOn(lab, name, bareQuery, grip())));
  return rows;
}

function dragOn({ visit, slowDown, game, bare, rounds }, name, bareQuery, lifted) {
  return compare({ subject: game, baseline: bare, baselineName: 'bare page', rounds, limit: 1.3 }, (site) =>
    visit(site, async (player) => {
      const grip = await (site === game ? gripInGame(player, lifted) : gripOnBarePage(player, bareQuery, lifted));
      const onCircle = (step) => ({ x: 180 + 100 * Math.cos(step / 8), y: 180 + 100 * Math.sin(step / 8) });
      await player.lift(grip, onCircle(0));
      await settle(player, 300);
      await slowDown(player);
      const work = await trace(player, async () => {
        for (let step = 1; step <= STEPS; step++) await player.touch('touchMove', [onCircle(step)]);
      });
      const tasks = work.scriptTasks();
      const frames = tasks.filter(({ isFrame }) => isFrame).length;
      if (frames < STEPS / 2) throw new Error(`The drag drew only ${frames} frames in ${STEPS} steps.`);
      return { [`Script per frame of ${name}`]: sum(tasks.map(({ script }) => script)) / frames };
    }),
  );
}
