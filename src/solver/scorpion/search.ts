import type { Position } from '../../engine/position';
import { DepthFirst } from '../search/depth-first';
import { Portfolio } from '../search/portfolio';
import type { Search } from '../solver';
import { WholeRunsBoard } from '../whole-runs/board';
import { isDeadEnd } from './dead-end-test';
import { listMoves } from './moves';

export function search(position: Position): Search {
  const start = () => searchForWin(new WholeRunsBoard(position));
  return new Portfolio(position, [{ start, proves: 'both', turn: Infinity }]);
}

/** No move can be undone, so every line is short, and one depth-first search serves for wins and for losses. */
export function searchForWin(board: WholeRunsBoard): DepthFirst<WholeRunsBoard> {
  return new DepthFirst(board, { listMoves: (_, moves) => (isDeadEnd(board) ? 0 : listMoves(board, moves)) });
}
