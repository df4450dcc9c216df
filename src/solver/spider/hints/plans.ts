import type { Plan } from '../../../engine/advice';
import type { KnownPosition } from '../../../engine/position';
import { MOST_MOVES, type PackedMove } from '../../search/board';
import { spellPath } from '../../search/paths';
import { progressTest, waysToProgress } from '../../whole-runs/progress';
import { SpiderBoard } from '../board';
import { listHopefulMoves } from '../hopeful-moves';
import { listLikelyMovesAndDeal } from '../moves';
import { disorder, type Effort, nextMove } from './next-move';

const GLANCE: Effort = { width: 6, patience: 3, takesAnyProgress: false };
const STUDY: Effort = { width: 48, patience: 20, takesAnyProgress: true };
const MOST_NODES = 30_000;
const MOST_OPENINGS = 6;

/**
 * The best plan is what `nextMove` says, asked again after every move, so its own rest is the next hint. Where that
 * leads to no progress it is the shortest way there, which gets shorter with each move. So hints cannot circle.
 */
export function* plans(position: KnownPosition): Generator<Plan, boolean> {
  const board = new SpiderBoard(position);
  let best = followMoves(board, GLANCE) ?? followMoves(board, STUDY);
  if (!best) {
    const nearest = waysToProgress(board, listHopefulMoves(board, 'progress'), MOST_NODES).next();
    if (nearest.done) return nearest.value;
    best = nearest.value;
  }
  yield spellPath(board, position, best);
  for (const opening of otherOpenings(board, best[0]!)) {
    const path = followMoves(board, GLANCE, board.stepsOf(opening));
    if (path) yield spellPath(board, position, path);
  }
  return false;
}

/** Plays the opening, and then each next move, as far as progress. Nothing, if it stops short or comes round again. */
function followMoves(
  board: SpiderBoard,
  effort: Effort,
  opening: readonly PackedMove[] = [],
): PackedMove[] | undefined {
  const start = board.state.slice();
  const hasProgressed = progressTest(board);
  const seen = new Set<string>();
  const path: PackedMove[] = [];
  while (!hasProgressed() && !seen.has(board.state.join())) {
    seen.add(board.state.join());
    const move = opening[path.length] ?? nextMove(board, effort);
    if (move === undefined) break;
    path.push(move);
    board.make(move);
  }
  const isPlan = hasProgressed();
  board.state.set(start);
  return isPlan ? path : undefined;
}

/** The few moves that leave the tidiest table. */
function otherOpenings(board: SpiderBoard, taken: PackedMove): PackedMove[] {
  const start = board.state.slice();
  const moves = new Int32Array(MOST_MOVES);
  const others = [...moves.subarray(0, listLikelyMovesAndDeal(board, moves))].filter((move) => move !== taken);
  const scored = others.map((move) => {
    board.make(move);
    const score = disorder.of(board) + disorder.ofMove(move);
    board.state.set(start);
    return { move, score };
  });
  scored.sort((a, b) => a.score - b.score);
  return scored.slice(0, MOST_OPENINGS).map(({ move }) => move);
}
