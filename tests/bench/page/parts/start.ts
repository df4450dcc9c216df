import { compare } from '../figures';
import { load } from '../lab';
import { trace } from '../trace';

async function timeStart(player, slowDown) {
  await slowDown(player);
  let elapsed = 0;
  const work = await trace(player, async () => {
    elapsed = await load(player, '?seed=4');
  });
  return {
    'First playable frame': elapsed,
    'First playable frame, main thread’s time': work.between(undefined, 'first-frame'),
  };
}

export function start({ visit, slowDown, game, bare, rounds }) {
  const plan = { subject: game, baseline: bare, baselineName: 'bare page', rounds, limit: 1.15 };
  return compare(plan, (site) => visit(site, (player) => timeStart(player, slowDown)));
}
