import type { PackedMove } from '../../search/board';
import { Key } from '../../search/key';
import type { KeySet } from '../../search/key-set';
import type { YukonBoard } from '../board';
import { isSafe, listMoves } from '../moves';
import { FOUNDATION, movedCard, sourceOf, targetOf } from '../packed-move';

const key = new Key();

export function isNew(board: YukonBoard, seen: KeySet): boolean {
  board.writeKey(key);
  return seen.add(key.low, key.high);
}

/** Whether the move just made is irreversible: no useful moves lead back to the position before it. */
export function wasIrreversible(board: YukonBoard, move: PackedMove): boolean {
  const card = movedCard(move);
  if (sourceOf(move) === FOUNDATION) return false;
  if (targetOf(move) === FOUNDATION && (!board.tables.takeBack || isSafe(board, card))) return true;
  return !board.fits(card, board.tops[sourceOf(move)]!);
}

/** `listMoves`, without taking back a card that is safe where it is: nothing could come of that. */
export function listUsefulMoves(board: YukonBoard, moves: Int32Array): number {
  const count = listMoves(board, moves);
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const move = moves[index]!;
    if (sourceOf(move) !== FOUNDATION || !isSafe(board, movedCard(move))) moves[kept++] = move;
  }
  return kept;
}
