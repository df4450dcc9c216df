import { parentPort } from 'node:worker_threads';
import type { Verdict } from '../engine/advice';
import type { VariantId } from '../engine/variant';
import { winsByHints } from '../solver/advise';
import { loadSolver } from '../solver/load';
import { type Budget, solve } from '../solver/solve';
import { dealPosition } from '../variants';

export type Player = 'solver' | 'hints';
export type Ending = Verdict | 'won';

export interface Trial {
  readonly variant: VariantId;
  readonly player: Player;
  readonly budget: Budget;
}

export interface Batch extends Trial {
  readonly seeds: readonly string[];
}

async function play({ variant, player, budget }: Trial, seed: string): Promise<Ending> {
  const start = dealPosition({ variant, seed });
  const solver = await loadSolver(start.variant);
  if (player === 'solver') return solve(solver, start, budget).verdict;
  return winsByHints(solver, start) ? 'won' : 'lost';
}

parentPort?.on('message', async (batch: Batch) =>
  parentPort?.postMessage(await Promise.all(batch.seeds.map((seed) => play(batch, seed)))),
);
