import { loadFixture, reached } from '../../../fixtures/load';
import { cornerOf, LONG_COLUMN } from '../bare/layout';
import { compare, sum } from '../figures';
import { load, settle } from '../lab';
import { trace } from '../trace';

const STEPS = 60;

async function gripInGame(player) {
  const [line] = loadFixture('tall-columns');
  await player.open(line);
  await player.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const { up } = reached(line).piles.find((column) => column.up.length >= LONG_COLUMN);
  return player.pointOf(player.card(up.at(-LONG_COLUMN)));
}

async function gripOnBarePage(player) {
  await load(player);
  const { x, y } = cornerOf(0);
  return { x: x + 10, y: y + 10 };
}

export function drag({ visit, slowDown, game, bare, rounds }) {
  return compare({ subject: game, baseline: bare, baselineName: 'bare page', rounds, limit: 1.5 }, (site) =>
    visit(site, async (player) => {
      const grip = await (site === game ? gripInGame : gripOnBarePage)(player);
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
      return { 'Script per frame of a 20-card drag': sum(tasks.map(({ script }) => script)) / frames };
    }),
  );
}
