import { SUITS } from '../../engine/card';
import { COLUMN_COUNT } from '../../variants/yukon/rules';
import type { PackedMove } from '../search/board';
import type { YukonBoard } from './board';
import { FOUNDATION, movedCard, NO_MOVE, sourceOf } from './packed-move';
import { GROUND, RANK, SUIT } from './tables';

/** Every legal move, but that empty columns are all alike, so only the leftmost is offered. */
export function listMoves(board: YukonBoard, moves: Int32Array): number {
  const { guests, fillers } = board.tables;
  let end = 0;
  let emptyOffered = false;
  for (let column = 0; column < COLUMN_COUNT; column++) {
    const top = board.tops[column]!;
    const isEmpty = top === GROUND;
    if (isEmpty && emptyOffered) continue;
    emptyOffered ||= isEmpty;
    if (!isEmpty && board.isNext(top)) moves[end++] = board.moveOf(top, FOUNDATION);
    for (const card of isEmpty ? fillers : guests[top]!) {
      if (canLand(board, card, column)) moves[end++] = board.moveOf(card, column);
    }
  }
  return end;
}

/** Whether a card that fits a column is free to go there. */
export function canLand(board: YukonBoard, card: number, column: number): boolean {
  if (!board.isFaceUp(card)) return false;
  const from = board.piles[card]!;
  if (from === FOUNDATION) return board.tables.takeBack && board.foundations[SUIT[card]!] === RANK[card];
  return from !== column && (board.under[card] !== GROUND || board.tops[column] !== GROUND);
}

/** The engine's `isSafe`: no card will ever again need to land on this one. */
export function isSafe({ tables, foundations }: Pick<YukonBoard, 'tables' | 'foundations'>, card: number): boolean {
  for (let suit = 0; suit < SUITS.length; suit++) {
    if (foundations[suit]! < tables.safeHeights[card * SUITS.length + suit]!) return false;
  }
  return true;
}

/** A foundation move that can never cost the game, or `NO_MOVE`. */
export function safeMove(board: YukonBoard): PackedMove {
  for (let column = 0; column < COLUMN_COUNT; column++) {
    const top = board.tops[column]!;
    if (top !== GROUND && board.isNext(top) && isSafe(board, top)) return board.moveOf(top, FOUNDATION);
  }
  return NO_MOVE;
}

/** For plans: a safe move alone, or else any but to take back a card that is safe where it is. */
export function listUsefulMoves(board: YukonBoard, moves: Int32Array): number {
  moves[0] = safeMove(board);
  if (moves[0] !== NO_MOVE) return 1;
  const count = listMoves(board, moves);
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const move = moves[index]!;
    if (sourceOf(move) !== FOUNDATION || !isSafe(board, movedCard(move))) moves[kept++] = move;
  }
  return kept;
}
