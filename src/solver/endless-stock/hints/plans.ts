import type { Plan } from '../../../engine/advice';
import type { KnownPosition } from '../../../engine/position';
import type { VariantId } from '../../../engine/variant';
import type { PackedMove } from '../../search/board';
import type { StockBoard } from '../board';
import { anyProgress, winningSteps } from './steps';
import { turnUps } from './turn-ups';

/** `Solver.plans`, for the position that the board holds. docs/solvers/klondike.md argues that they cannot circle. */
export function* plansFor(
  board: StockBoard,
  position: KnownPosition,
  weights: Readonly<Record<VariantId, readonly number[]>>,
): Generator<Plan, boolean> {
  const best = board.hiddenCount > 0 ? turnUps(board, weights[position.variant.id]!) : winningSteps(board);
  if (yield* spellEach(board, best, position)) return false;
  const { paths, isComplete } = anyProgress(board);
  yield* spellEach(board, paths, position);
  return isComplete && paths.length === 0;
}

/** Returns whether any of the paths could be played. */
function* spellEach(
  board: StockBoard,
  paths: Iterable<PackedMove[]>,
  position: KnownPosition,
): Generator<Plan, boolean> {
  let hasPlan = false;
  for (const path of paths) {
    const plan = board.spellAll(path, position);
    if (plan) yield plan;
    hasPlan ||= plan !== undefined;
  }
  return hasPlan;
}
