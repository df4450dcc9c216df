import type { Plan } from '../../../engine/advice';
import type { KnownPosition } from '../../../engine/position';
import type { VariantId } from '../../../engine/variant';
import type { PackedMove } from '../../search/board';
import type { StockBoard } from '../board';
import { anyProgress, winningSteps } from './steps';
import { rankTurnUps } from './turn-ups';

/** `Solver.plans`, for the position that the board holds. docs/solvers/klondike.md argues that they cannot circle. */
export function* plansFor(
  board: StockBoard,
  position: KnownPosition,
  weights: Readonly<Record<VariantId, readonly number[]>>,
): Generator<Plan, boolean> {
  const firstMoves = new Set<PackedMove>();
  function* offer(paths: Iterable<readonly PackedMove[]>): Generator<Plan> {
    for (const path of paths) {
      if (firstMoves.has(path[0]!)) continue;
      const plan = board.spellAll(path, position);
      if (!plan) continue;
      firstMoves.add(path[0]!);
      yield plan;
    }
  }

  yield* offer(board.hiddenCount > 0 ? rankTurnUps(board, weights[position.variant.id]!) : winningSteps(board));
  if (firstMoves.size > 0) return false;
  const { paths, isComplete } = anyProgress(board);
  yield* offer(paths);
  return isComplete && paths.length === 0;
}
