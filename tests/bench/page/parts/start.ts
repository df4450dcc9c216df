import { buildRelease, hasRelease } from '../../../e2e/support/release';
import { serveSite } from '../../../e2e/support/site';
import { mediansInTurns, ratioRows } from '../figures';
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

async function compareStarts({ visit, slowDown, game, rounds }, baselines) {
  const sites = [game, ...baselines.map(({ site }) => site)];
  const measure = (site) => visit(site, (player) => timeStart(player, slowDown));
  const [ours, ...theirs] = await mediansInTurns(sites, rounds, measure);
  return baselines.flatMap((goal, index) => ratioRows(ours, theirs[index], goal));
}

export async function start(lab) {
  const bare = { site: lab.bare, baselineName: 'bare page', limit: 1.3 };
  if (!hasRelease()) return compareStarts(lab, [bare]);

  const { dir, remove } = buildRelease();
  const site = await serveSite({ dir });
  try {
    return await compareStarts(lab, [bare, { site, baselineName: 'version 1.0', limit: 1 }]);
  } finally {
    await site.stop();
    remove();
  }
}
