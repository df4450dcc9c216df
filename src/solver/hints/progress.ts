import { COLUMN_COUNT } from '../../engine/deal';
import { type Board, GROUND } from '../board';
import { isSafe, listMoves } from '../moves';
import { FOUNDATION, movedCard, type PackedMove, sourceOf, targetOf } from '../packed-move';
import { pairOf } from '../tables';

/** Whether no move could have put the card on what it lies on. Only the deal makes misfits, so they only get fewer. */
export function isMisfit({ tables }: Board, card: number, under: number): boolean {
  return !(under === GROUND ? tables.fills[card] : tables.fits[pairOf(card, under)]);
}

export function countMisfits(board: Board): number {
  let count = 0;
  for (let column = 0; column < COLUMN_COUNT; column++) {
    for (let depth = board.downs[column]!; depth < board.heights[column]!; depth++) {
      if (isMisfit(board, board.cardAt(column, depth), board.cardAt(column, depth - 1))) count++;
    }
  }
  return count;
}

/** Whether the move just made is for good: no useful moves lead back to the position before it. */
export function wasForGood(board: Board, move: PackedMove): boolean {
  const card = movedCard(move);
  if (sourceOf(move) === FOUNDATION) return false;
  if (targetOf(move) === FOUNDATION && (!board.tables.takeBack || isSafe(board, card))) return true;
  return isMisfit(board, card, board.top(sourceOf(move)));
}

/** `listMoves`, without taking back a card that is safe where it is: nothing could come of that. */
export function listUsefulMoves(board: Board, moves: Uint16Array): number {
  const count = listMoves(board, moves);
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const move = moves[index]!;
    if (sourceOf(move) !== FOUNDATION || !isSafe(board, movedCard(move))) moves[kept++] = move;
  }
  return kept;
}
