import type { DealKind } from '../../engine/advice';
import type { Position } from '../../engine/position';
import type { VariantId } from '../../engine/variant';
import { dealPosition } from '../../variants';
import { solveInSlices } from '../solve';
import type { Solver } from '../solver';
import { gradeOf } from './grade';

/** Tries deal numbers until one is proved winnable and is of the kind. Yields often, with the count of deals tried. */
export function* findDeal(
  solver: Solver,
  variant: VariantId,
  kind: DealKind,
  nextSeed: () => string,
): Generator<number, string> {
  const proved = solver.provedDeals?.[variant];
  if (proved) {
    const seeds = kind === 'winnable' ? Object.values(proved).flat() : proved[kind];
    return String(seeds[Number(nextSeed()) % seeds.length]);
  }
  for (let tried = 1; ; tried++) {
    const seed = nextSeed();
    const start = dealPosition({ variant, seed });
    const isWinnable = yield* proveWinnable(solver, start, tried);
    yield tried;
    if (isWinnable && (kind === 'winnable' || gradeOf(solver, start) === kind)) return seed;
  }
}

function* proveWinnable(solver: Solver, start: Position, tried: number): Generator<number, boolean> {
  const slices = solveInSlices(solver, start, { nodes: solver.nodesPerDeal });
  for (let slice = slices.next(); ; slice = slices.next()) {
    if (slice.done) return slice.value.verdict === 'winnable';
    yield tried;
  }
}
