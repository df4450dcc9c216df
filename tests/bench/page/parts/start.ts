import { compare } from '../figures';
import { load } from '../lab';
import { trace } from '../trace';

export function start({ visit, slowDown, game, bare, rounds }) {
  return compare({ subject: game, baseline: bare, baselineName: 'bare page', rounds, limit: 1.5 }, (site) =>
    visit(site, async (player) => {
      await slowDown(player);
      let elapsed = 0;
      const work = await trace(player, async () => {
        elapsed = await load(player, '?seed=4');
      });
      return {
        'First playable frame': elapsed,
        'First playable frame, main thread’s time': work.between(undefined, 'first-frame'),
      };
    }),
  );
}
