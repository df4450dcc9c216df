import { DECK, suitOf } from '../../engine/card';
import { FOUNDATION as FOUNDATION_PLACE, type Move } from '../../engine/move';
import { COLUMN_COUNT } from '../../variants/yukon/rules';
import type { PackedMove } from '../search/board';

/** A pile is a column, counted from 0, or this: the card's own foundation. */
export const FOUNDATION = COLUMN_COUNT;
export const NO_MOVE = -1;

const TURNS_UP = 1 << 12;

export function packMove(card: number, from: number, to: number, turnsCardUp: boolean): PackedMove {
  return card | (from << 6) | (to << 9) | (turnsCardUp ? TURNS_UP : 0);
}

export function movedCard(move: PackedMove): number {
  return move & 63;
}

export function sourceOf(move: PackedMove): number {
  return (move >> 6) & 7;
}

export function targetOf(move: PackedMove): number {
  return (move >> 9) & 7;
}

export function turnsUp(move: PackedMove): boolean {
  return (move & TURNS_UP) !== 0;
}

export function unpackMove(move: PackedMove): Move {
  const card = DECK[movedCard(move)]!;
  const [from, to] = [sourceOf(move), targetOf(move)];
  return {
    card,
    from: from === FOUNDATION ? `${FOUNDATION_PLACE}${suitOf(card)}` : String(from + 1),
    to: to === FOUNDATION ? FOUNDATION_PLACE : String(to + 1),
  };
}
