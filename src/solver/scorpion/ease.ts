import type { Position } from '../../engine/position';
import { casualProgress } from '../search/casual';
import { WholeRunsBoard } from '../whole-runs/board';
import { shareInRuns } from '../whole-runs/ease';
import { listMoves } from './moves';

/** How much of the deck a player gets into runs who moves at random, and deals only when nothing else is left. */
export function easeOf(start: Position): number {
  return casualProgress(new WholeRunsBoard(start), {
    listMoves,
    score: (board) => -board.stockSize,
    noise: 1,
    progressOf: (board) => shareInRuns(board, start.variant.deck.length),
  });
}
