import { parentPort } from 'node:worker_threads';
import type { Verdict } from '../engine/advice';
import { dealPosition } from '../engine/deal';
import type { VariantId } from '../engine/variants';
import { type Budget, solve } from '../solver/solve';
import { winsByHints } from '../solver/yukon/hints/hint-player';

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

function play({ variant, player, budget }: Trial, seed: string): Ending {
  const start = dealPosition({ variant, seed });
  if (player === 'solver') return solve(start, budget).verdict;
  return winsByHints(start) ? 'won' : 'lost';
}

parentPort?.on('message', (batch: Batch) => parentPort?.postMessage(batch.seeds.map((seed) => play(batch, seed))));
