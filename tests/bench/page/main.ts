import { cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { MARKDOWN_HEAD, markdownRow } from './figures';
import { openLab } from './lab';
import { backup } from './parts/backup';
import { drag } from './parts/drag';
import { memory } from './parts/memory';
import { play } from './parts/play';
import { carry, scale } from './parts/scale';
import { size } from './parts/size';
import { start } from './parts/start';
import { tap } from './parts/tap';

const PARTS = { size, start, drag, tap, play, memory, scale, carry, backup };
const USAGE = `npm run bench:page -- [${Object.keys(PARTS).join('] [')}] [--rounds 5] [--slowdown 4]`;

function readArguments() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { rounds: { type: 'string', default: '5' }, slowdown: { type: 'string', default: '4' } },
  });
  const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown) throw new Error(`There is no part named “${unknown}”.`);
  for (const [name, value] of Object.entries(values)) {
    if (!(Number(value) >= 1)) throw new Error(`--${name} takes a number from 1 up, not “${value}”.`);
  }
  const parts = positionals.length > 0 ? positionals : Object.keys(PARTS);
  return { parts, rounds: Number(values.rounds), slowdown: Number(values.slowdown) };
}

async function run({ parts, ...options }) {
  const startingLoad = loadavg()[0].toFixed(1);
  const lab = await openLab(options);
  try {
    console.log(
      `Chromium ${lab.browserVersion}, CPU slowed ${options.slowdown}×, medians of ${options.rounds} rounds.`,
    );
    console.log(`${cpus().length} cores of ${cpus()[0].model}, load average ${startingLoad} at the start.\n`);
    console.log(MARKDOWN_HEAD);
    for (const name of parts) for await (const row of await PARTS[name](lab)) console.log(markdownRow(row));
  } finally {
    await lab.close();
  }
}

function readOrExplain() {
  try {
    return readArguments();
  } catch (error) {
    console.error(`${error.message}\nUsage: ${USAGE}`);
    process.exit(2);
  }
}

await run(readOrExplain());
