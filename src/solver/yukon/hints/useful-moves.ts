import type { YukonBoard } from '../board';
import { isSafe, listMoves } from '../moves';
import { FOUNDATION, movedCard, type PackedMove, sourceOf, targetOf } from '../packed-move';

/** Whether the move just made is irreversible: no useful moves lead back to the position before it. */
export function wasIrreversible(board: YukonBoard, move: PackedMove): boolean {
  const card = movedCard(move);
  if (sourceOf(move) === FOUNDATION) return false;
  if (targetOf(move) === FOUNDATION && (!board.tables.takeBack || isSafe(board, card))) return true;
  return !board.fits(card, board.top(sourceOf(move)));
}

/** `listMoves`, without taking back a card that is safe where it is: nothing could come of that. */
export function listUsefulMoves(board: YukonBoard, moves: Uint16Array): number {
  const count = listMoves(board, moves);
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const move = moves[index]!;
    if (sourceOf(move) !== FOUNDATION || !isSafe(board, movedCard(move))) moves[kept++] = move;
  }
  return kept;
}
