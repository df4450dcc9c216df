import type { ListMoves, PackedMove } from '../search/board';
import { BreadthFirst } from '../search/breadth-first';
import type { WholeRunsBoard } from './board';

/** A test of whether the board has made progress since now. Its face-down cards and its stock must be unknown. */
export function progressTest(board: WholeRunsBoard): () => boolean {
  const { runsLeft } = board;
  return () => board.runsLeft < runsLeft || board.showsUnknown();
}

/** The shortest way to each position that is progress, the nearest first. Returns whether there are no more. */
export function waysToProgress<B extends WholeRunsBoard>(
  board: B,
  listMoves: ListMoves<B>,
  nodes: number,
): Generator<PackedMove[], boolean> {
  return new BreadthFirst(board, { listMoves, isGoal: progressTest(board) }).goals(nodes);
}
