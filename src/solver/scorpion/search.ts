import type { Position } from '../../engine/position';
import { DepthFirst } from '../search/depth-first';
import { Portfolio } from '../search/portfolio';
import type { Search } from '../solver';
import { WholeRunsBoard } from '../whole-runs/board';
import { isDeadEnd } from './dead-end-test';
import { listMoves } from './moves';

function listLiveMoves(board: WholeRunsBoard, moves: Int32Array): number {
  return isDeadEnd(board) ? 0 : listMoves(board, moves);
}

/** No move can be undone, so every line is short, and one depth-first search serves for wins and for losses. */
export function search(position: Position): Search {
  const start = () => new DepthFirst(new WholeRunsBoard(position), { listMoves: listLiveMoves });
  return new Portfolio(position, [{ start, proves: 'both', turn: Infinity }]);
}
