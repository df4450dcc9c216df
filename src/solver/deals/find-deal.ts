import type { DealKind } from '../../engine/advice';
import type { VariantId } from '../../engine/variant';
import { dealPosition } from '../../variants';
import { cutsOf } from '../../variants/grades';
import { solveInSlices } from '../solve';
import type { Solver } from '../solver';
import { gradeAt } from './grade';

/**
 * Tries deal numbers until one is proved winnable and is of the kind. In a variant with no grades, any winnable one is.
 * Yields often, with the count of deals tried.
 */
export function* findDeal(
  solver: Solver,
  variant: VariantId,
  kind: DealKind,
  nextSeed: () => string,
): Generator<number, string> {
  const cuts = kind === 'winnable' ? undefined : cutsOf(variant);
  const proved = solver.provedDeals?.[variant];
  if (proved) {
    const seeds = cuts && kind !== 'winnable' ? proved[kind] : Object.values(proved).flat();
    return String(seeds[Number(nextSeed()) % seeds.length]);
  }
  for (let tried = 1; ; tried++) {
    const seed = nextSeed();
    const start = dealPosition({ variant, seed });
    const { verdict } = yield* counting(solveInSlices(solver, start, { nodes: solver.nodesPerDeal }), tried);
    if (verdict !== 'winnable') continue;
    if (!cuts || gradeAt(yield* counting(solver.player.ease(start), tried), cuts) === kind) return seed;
  }
}

function* counting<T>(work: Iterator<unknown, T>, tried: number): Generator<number, T> {
  for (;;) {
    yield tried;
    const step = work.next();
    if (step.done) return step.value;
  }
}
