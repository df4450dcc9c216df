import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { quote } from '../engine/outcome';
import type { VariantId } from '../engine/variant';
import type { Budget } from '../solver/solve';
import { DEFAULT_VARIANT, variantOf } from '../variants';
import { counted } from './counted';
import { describeShare } from './interval';
import { type Options, readBudget, wholeNumber } from './options';
import { showProgress } from './progress-bar';
import { readDeal, variantNamedIn } from './read-deal';
import type { Batch, Ending, Player, Trial } from './survey-worker';
import { UsageError } from './usage-error';

/** Counted in nodes, so that a survey gives the same counts on any machine, however busy. */
export const SURVEY_BUDGET = { nodes: 1_000_000 } satisfies Budget;

const ENDINGS: Record<Player, readonly Ending[]> = { solver: ['winnable', 'lost', 'unknown'], hints: ['won', 'lost'] };
const WORKER = new URL(/* @vite-ignore */ './survey-worker.js', import.meta.url);
const MOST_DEALS = 1_000_000_000;
const MOST_JOBS = 256;
const BATCH = 5;

export async function survey(options: Options): Promise<void> {
  const { variant, first, deals } = readRange(options);
  const trial = readTrial(variant, options);
  const jobs = options.jobs === undefined ? availableParallelism() : wholeNumber('jobs', options.jobs, 1, MOST_JOBS);

  const counts = await playDeals(trial, first, deals, jobs);

  const { player } = trial;
  const [from, to] = [String(first), String(first + BigInt(deals - 1))];
  if (options.json)
    return console.log(JSON.stringify({ variant, player, from, to, deals, ...Object.fromEntries(counts) }));
  console.log(`${variantOf(variant).name}, ${counted(deals, 'deal')} from ${from} to ${to}`);
  console.log(player === 'solver' ? 'The solver, which sees the hidden cards:' : 'Hints alone, with no undo:');
  for (const [ending, count] of counts) {
    console.log(
      `  ${ending.padEnd(8)} ${String(count).padStart(String(deals).length)}  ${describeShare(count, deals)}`,
    );
  }
  console.log('In brackets: the 95% interval.');
}

function readTrial(variant: VariantId, options: Options): Trial {
  const player = options.player?.trim().toLowerCase() ?? 'solver';
  if (player !== 'solver' && player !== 'hints')
    throw new UsageError(`--player is solver or hints, not ${quote(player)}.`);
  const budget = readBudget(options);
  if (budget && player === 'hints') throw new UsageError('--ms and --nodes are for --player solver.');
  return { variant, player, budget: budget ?? SURVEY_BUDGET };
}

function readRange({ variant: name, from, to }: Options): { variant: VariantId; first: bigint; deals: number } {
  if (from === undefined || to === undefined)
    throw new UsageError('Name the first and last deals with --from and --to.');
  const variant = variantNamedIn(name, [from, to]) ?? DEFAULT_VARIANT;
  const first = BigInt(readDeal(from, variant).deal.seed);
  const last = BigInt(readDeal(to, variant).deal.seed);
  if (last < first) throw new UsageError(`--from ${first} comes after --to ${last}.`);
  const deals = Number(last - first) + 1;
  if (deals > MOST_DEALS) throw new UsageError(`A survey takes at most ${counted(MOST_DEALS, 'deal')}.`);
  return { variant, first, deals };
}

/** Each worker takes a few deals at a time, so that one slow deal does not leave the other cores idle. */
async function playDeals(trial: Trial, first: bigint, deals: number, jobs: number): Promise<Map<Ending, number>> {
  const counts = new Map(ENDINGS[trial.player].map((ending) => [ending, 0]));
  let dealt = 0;
  let played = 0;

  const work = async (): Promise<void> => {
    const worker = new Worker(WORKER);
    while (dealt < deals) {
      const seeds = Array.from({ length: Math.min(BATCH, deals - dealt) }, () => String(first + BigInt(dealt++)));
      worker.postMessage({ ...trial, seeds } satisfies Batch);
      const [endings] = (await once(worker, 'message')) as [Ending[]];
      for (const ending of endings) counts.set(ending, (counts.get(ending) ?? 0) + 1);
      played += endings.length;
      showProgress(process.stderr, played, deals);
    }
    await worker.terminate();
  };

  showProgress(process.stderr, 0, deals);
  await Promise.all(Array.from({ length: Math.min(jobs, Math.ceil(deals / BATCH)) }, work));
  return counts;
}
