// Trains a network by playing, and then calibrates its chances. See docs/hints.md.

import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { isMainThread, parentPort, workerData } from 'node:worker_threads';
import { showProgress } from '../cli/progress-bar';
import { packWeights, unpackWeights } from '../solver/player/network';
import type { Learning } from '../solver/player/planner';
import { variantOf } from '../variants';
import { type Forecasts, fitCalibration } from './training/calibrate';
import { type Job, jobRunner, type Played, plannerOf } from './training/jobs';
import { Learner } from './training/learner';
import { splitSamples } from './training/samples';
import { Threads } from './training/threads';

const USAGE = `npm run train -- VARIANT... [--games 20000] [--calibrate 1000] [--rate 0.002] [--threads N] [--file PATH]`;
const GAMES_PER_ROUND = 24;
const REPORTS = 20;
/** The rate falls evenly, to this share of what it was. */
const LAST_RATE = 0.15;

if (isMainThread) await main();
else {
  const run = jobRunner(workerData);
  parentPort!.on('message', async (job: Job) => parentPort!.postMessage(await run(job)));
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      games: { type: 'string', default: '20000' },
      calibrate: { type: 'string', default: '1000' },
      rate: { type: 'string', default: '0.002' },
      threads: { type: 'string', default: String(availableParallelism()) },
      file: { type: 'string' },
    },
  });
  const ids = positionals;
  if (!ids[0]) throw new Error(`Name the games to play: ${USAGE}`);
  const variants = ids.map(variantOf);
  const { tacticsOf, learningOf } = await plannerOf(variants[0]!);
  const { name } = learningOf(variants[0]!);
  if (variants.some((variant) => variant.family !== variants[0]!.family || learningOf(variant).name !== name)) {
    throw new Error(`These games do not share a network: ${ids.join(', ')}.`);
  }
  const file = values.file ?? `assets/weights/${name}.json`;
  let learning: Learning = existsSync(file)
    ? JSON.parse(readFileSync(file, 'utf8'))
    : { name, games: 0, calibrations: {}, weights: '' };
  const save = (change: Partial<Learning>): void => {
    learning = { ...learning, ...change };
    writeFileSync(`${file}.new`, `${JSON.stringify(learning)}\n`);
    renameSync(`${file}.new`, file);
  };

  const stored = unpackWeights(learning.weights, tacticsOf(variants[0]!).space.size);
  const weights = new Float32Array(new SharedArrayBuffer(stored.byteLength));
  weights.set(stored);
  const startThreads = (): Threads =>
    new Threads(new URL(import.meta.url), Number(values.threads), { weights, learning });

  const first = learning.games;
  await train(startThreads(), weights, { ids, first, count: Number(values.games), rate: Number(values.rate) }, (done) =>
    save({ games: first + done, weights: packWeights(weights) }),
  );

  const threads = startThreads();
  const count = Number(values.calibrate);
  for (const variant of count > 0 ? new Set(ids) : []) {
    let done = 0;
    const jobs = Array.from({ length: count }, (_, number): Job => ({ kind: 'calibrate', variant, number }));
    const games = await threads.run<Forecasts>(jobs, () => showProgress(process.stderr, ++done, count));
    save({ calibrations: { ...learning.calibrations, [variant]: fitCalibration(games) } });
    report(`${variant} calibrated on ${count} games, ${games.filter(({ won }) => won).length} of them won`);
  }
  await threads.close();
}

interface Course {
  /** Played in turn. One that is named twice is played twice as often. */
  readonly ids: readonly string[];
  readonly first: number;
  readonly count: number;
  readonly rate: number;
}

async function train(
  threads: Threads,
  weights: Float32Array,
  course: Course,
  save: (done: number) => void,
): Promise<void> {
  const { ids, first, count, rate } = course;
  const learner = new Learner(weights, first);
  const results = new Map(ids.map((id) => [id, [] as number[]]));
  for (let done = 0, reports = 0; done < count; ) {
    const jobs = Array.from({ length: Math.min(GAMES_PER_ROUND, count - done) }, (_, at): Job => {
      const number = first + done + at;
      return { kind: 'train', variant: ids[number % ids.length]!, number };
    });
    const games = await threads.run<Played>(jobs, () => showProgress(process.stderr, ++done, count));
    const samples = games.flatMap((game) => [...splitSamples(game.samples)]);
    learner.learn(samples, rate * (1 - ((1 - LAST_RATE) * done) / count));
    for (const [at, { win, isCareless }] of games.entries()) if (!isCareless) results.get(jobs[at]!.variant)!.push(win);
    if (done < ((reports + 1) * count) / REPORTS) continue;
    reports++;
    save(done);
    const shares = [...results].map(([id, wins]) => `${id} ${percent(wins.splice(0))}`);
    report(`${first + done} games; won ${shares.join(', ')}`);
  }
  await threads.close();
}

function percent(wins: readonly number[]): string {
  return `${((100 * wins.reduce((sum, win) => sum + win, 0)) / wins.length).toFixed(1)}%`;
}

function report(text: string): void {
  showProgress(process.stderr, 1, 1);
  console.log(`${(process.cpuUsage().user / 1e6).toFixed(0).padStart(5)} s of CPU: ${text}`);
}
