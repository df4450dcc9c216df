import { COLUMN_COUNT } from '../../../variants/yukon/rules';
import type { Board } from '../board';
import { isSafe, listMoves } from '../moves';
import { FOUNDATION, movedCard, type PackedMove, sourceOf, targetOf } from '../packed-move';

/** Face-up cards that no move could have put where they lie. Only the deal makes these, so they only get fewer. */
export function countMisfits(board: Board): number {
  let count = 0;
  for (let column = 0; column < COLUMN_COUNT; column++) {
    for (let depth = board.downs[column]!; depth < board.heights[column]!; depth++) {
      if (!board.fits(board.cardAt(column, depth), board.cardAt(column, depth - 1))) count++;
    }
  }
  return count;
}

/** Whether the move just made is for good: no useful moves lead back to the position before it. */
export function wasForGood(board: Board, move: PackedMove): boolean {
  const card = movedCard(move);
  if (sourceOf(move) === FOUNDATION) return false;
  if (targetOf(move) === FOUNDATION && (!board.tables.takeBack || isSafe(board, card))) return true;
  return !board.fits(card, board.top(sourceOf(move)));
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
