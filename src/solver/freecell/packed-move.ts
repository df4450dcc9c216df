import type { PackedMove } from '../search/board';
import { type PackedFace, RANK_STEP } from '../search/face';

/** What a card lies on: another card, or one of these three, which are below every face. */
export type Host = number;
export const GROUND: Host = 1;
export const CELL: Host = 2;
export const HOME: Host = 3;
export const FIRST_FACE = RANK_STEP;

export function packMove(card: PackedFace, host: Host): PackedMove {
  return card | (host << 8);
}

export function cardOfMove(move: PackedMove): PackedFace {
  return move & 0xff;
}

export function hostOfMove(move: PackedMove): Host {
  return move >> 8;
}

/** The two cards that a card fits are this one and the next. For a King they are past the last face. */
export function firstHostOf(card: PackedFace): Host {
  return ((card + RANK_STEP) ^ 2) & ~1;
}

export function fits(card: PackedFace, host: Host): boolean {
  return (host & ~1) === firstHostOf(card);
}
