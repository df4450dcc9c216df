import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { kB, sum } from '../figures';
import { load } from '../lab';

function gzipped({ dir }, files) {
  return sum([...new Set(files)].map((file) => gzipSync(readFileSync(join(dir, file))).length));
}

/** Every script asked for before the first frame, the worker's too. */
async function scriptBeforeFirstFrame(player) {
  const firstFrame = await load(player);
  await player.page.waitForTimeout(1000);
  const requests = await player.page.evaluate(() =>
    performance.getEntriesByType('resource').map((one) => one.toJSON()),
  );
  const early = requests.filter(({ name, startTime }) => name.endsWith('.js') && startTime < firstFrame);
  const workers = player.page.workers().map((worker) => worker.url());
  const files = [...early.map(({ name }) => name), ...workers].map((url) => new URL(url).pathname);
  return gzipped(player.site, files);
}

async function precached(player) {
  await load(player);
  const files = await player.page.evaluate(async () => {
    await navigator.serviceWorker.ready;
    const stores = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return stores.flat().map(({ url }) => new URL(url).pathname);
  });
  return gzipped(player.site, [...files, '/sw.js']);
}

export async function size({ visit, game, bare }) {
  const [script, bareScript] = [await visit(game, scriptBeforeFirstFrame), await visit(bare, scriptBeforeFirstFrame)];
  const everything = await visit(game, precached);
  return [
    {
      name: 'Script before the first frame, gzip',
      measured: kB(script),
      baseline: `${kB(bareScript)}, bare page`,
      target: '≤ 170 kB',
      isMet: script <= 170_000,
    },
    { name: 'Everything precached, gzip', measured: kB(everything), target: '≤ 550 kB', isMet: everything <= 550_000 },
  ];
}
