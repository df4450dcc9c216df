import { kB } from '../figures';
import { load } from '../lab';
import { BUDGETS, gzippedSize } from '../sizes';

/** Every script asked for before the first frame. A worker's script is a resource of the page like any other. */
async function scriptBeforeFirstFrame(player) {
  const firstFrame = await load(player);
  await player.page.waitForTimeout(1000);
  const requests = await player.page.evaluate(() =>
    performance.getEntriesByType('resource').map((one) => one.toJSON()),
  );
  const early = requests.filter(({ name, startTime }) => name.endsWith('.js') && startTime < firstFrame);
  const files = early.map(({ name }) => new URL(name).pathname);
  return gzippedSize(player.site.dir, files);
}

async function precached(player) {
  await load(player);
  const files = await player.page.evaluate(async () => {
    await navigator.serviceWorker.ready;
    const stores = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return stores.flat().map(({ url }) => new URL(url).pathname);
  });
  return gzippedSize(player.site.dir, [...files, '/sw.js']);
}

function rowOf(name, bytes, budget) {
  return { name, measured: kB(bytes), target: `≤ ${kB(budget)}`, isMet: bytes <= budget };
}

export async function size({ visit, game, bare }) {
  const [script, bareScript] = [await visit(game, scriptBeforeFirstFrame), await visit(bare, scriptBeforeFirstFrame)];
  return [
    {
      ...rowOf('Script before the first frame, gzip', script, BUDGETS.firstScript),
      baseline: `${kB(bareScript)}, bare page`,
    },
    rowOf('Everything precached, gzip', await visit(game, precached), BUDGETS.precache),
  ];
}
