import { KING } from '../../engine/card';
import { GROUND, type WholeRunsBoard } from './board';

/** The share of a deck's cards that have left the table or lie on the next higher of their suit. */
export function shareInRuns(board: WholeRunsBoard, deckSize: number): number {
  let count = deckSize - board.runsLeft * KING;
  for (let column = 0; column < board.columns; column++) {
    for (let card = board.top(column); card !== GROUND; card = board.under(card)) count += Number(board.isJoined(card));
  }
  return count / deckSize;
}
