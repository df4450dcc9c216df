import type { PackedMove } from '../../search/board';
import { BreadthFirst } from '../../search/breadth-first';
import type { StockBoard } from '../board';
import { listMoves } from '../moves';
import { patternsOf } from './patterns';
import { withoutWhatCanWait } from './postpone';

/** The search ends with the distance that passes this many positions, or the larger number if it has found nothing. */
const USUAL_NODES = 2000;
const MOST_NODES = 20_000;

/** Weights are log odds of a win, in units of this. */
export const WEIGHT_UNIT = 0.01;
/** Any cost at all makes a plan better with each move of it that is played, which keeps hints from circling. */
const MOVE_COST = 1;

export function worthOf(board: StockBoard, weights: ArrayLike<number>): number {
  const patterns = patternsOf(board);
  let worth = 0;
  for (let index = 0; index < patterns.length; index++) worth += weights[patterns[index]!]!;
  return worth;
}

/** The best way to make each move that turns up a card, the best first. */
export function* turnUps(board: StockBoard, weights: ArrayLike<number>): Generator<PackedMove[]> {
  const lastMoves = new Set<PackedMove>();
  for (const path of rankTurnUps(board, weights, USUAL_NODES)) {
    if (!lastMoves.has(path.at(-1)!)) yield withoutWhatCanWait(board, path);
    lastMoves.add(path.at(-1)!);
  }
}

/** The ways in sight to turn up a card, the best first. Each is judged before that card is known. */
export function rankTurnUps(board: StockBoard, weights: ArrayLike<number>, nodes: number): PackedMove[][] {
  const { hiddenCount } = board;
  // Each goal is valued as the search meets it, which saves playing its path again.
  const worths: number[] = [];
  const isGoal = (): boolean => {
    if (board.hiddenCount === hiddenCount) return false;
    worths.push(worthOf(board, weights));
    return true;
  };
  return new BreadthFirst(board, { listMoves, isGoal })
    .nearestGoals(nodes, MOST_NODES)
    .map((path, index) => ({ path, score: worths[index]! - MOVE_COST * path.length }))
    .sort((a, b) => b.score - a.score)
    .map(({ path }) => path);
}
