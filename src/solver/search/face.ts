import { type Card, cardOf, type Face, KING, rankOf, SUITS, suitOf } from '../../engine/card';

/** A face in six bits: the rank, then the suit's place in `SUITS`. The next of its suit is `RANK_STEP` more. */
export type PackedFace = number;

export const NO_FACE = 0;
export const RANK_STEP: number = SUITS.length;
/** The length of a table with an entry for each face. */
export const FACE_LIMIT = (KING + 1) * RANK_STEP;

export function packFace(card: Card): PackedFace {
  return rankOf(card) * RANK_STEP + SUITS.indexOf(suitOf(card));
}

export function unpackFace(face: PackedFace): Face {
  return cardOf(rankOfFace(face), SUITS[suitOfFace(face)]!);
}

export function rankOfFace(face: PackedFace): number {
  return face >> 2;
}

/** 0 and 1 are black, 2 and 3 red. */
export function suitOfFace(face: PackedFace): number {
  return face & 3;
}
