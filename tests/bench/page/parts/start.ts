import { mediansInTurns, ratioRows } from '../figures';
import { load, withRelease } from '../lab';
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

export function start(lab) {
  const bare = { site: lab.bare, baselineName: 'bare page', limit: 1.3 };
  return withRelease((site) =>
    compareStarts(lab, site ? [bare, { site, baselineName: 'version 1.0', limit: 1 }] : [bare]),
  );
}
