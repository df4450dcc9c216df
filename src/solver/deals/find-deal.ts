import type { DealKind } from '../../engine/advice';
import { dealPosition } from '../../engine/deal';
import type { Position } from '../../engine/position';
import type { VariantId } from '../../engine/variants';
import { solveInSlices } from '../solve';
import { gradeOf } from './grade';

/** A deal that takes longer to prove is passed over: there is always another. */
const PROOF = { nodes: 30_000 };

/** Tries deal numbers until one is proved winnable and is of the kind. Yields often, with the count of deals tried. */
export function* findDeal(variant: VariantId, kind: DealKind, nextSeed: () => string): Generator<number, string> {
  for (let tried = 1; ; tried++) {
    const seed = nextSeed();
    const start = dealPosition({ variant, seed });
    const isWinnable = yield* proveWinnable(start, tried);
    yield tried;
    if (isWinnable && (kind === 'winnable' || gradeOf(start) === kind)) return seed;
  }
}

function* proveWinnable(start: Position, tried: number): Generator<number, boolean> {
  const slices = solveInSlices(start, PROOF);
  for (let slice = slices.next(); ; slice = slices.next()) {
    if (slice.done) return slice.value.verdict === 'winnable';
    yield tried;
  }
}
