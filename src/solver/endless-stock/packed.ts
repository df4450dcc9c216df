import { KING } from '../../engine/card';
import type { PackedMove } from '../search/board';
import { FACE_LIMIT, type PackedFace, RANK_STEP } from '../search/face';

// Ranks are counted from the foundations' base here, so that Canfield's base card is packed as an Ace.

export const FIRST_FACE = RANK_STEP;

/** A rank and a colour. The two cards of a kind are twins: they fit on the same hosts, and hold the same guests. */
export type Kind = number;

export const NO_KIND = 0;
export const FIRST_KIND = kindOf(FIRST_FACE);
export const KIND_LIMIT = kindOf(FACE_LIMIT);
const KIND_COUNT = KIND_LIMIT - FIRST_KIND;

export function kindOf(card: PackedFace): Kind {
  return card >> 1;
}

export function faceAt(rank: number, suit: number): PackedFace {
  return rank * RANK_STEP + suit;
}

export function isKing(card: PackedFace): boolean {
  return card >= KING * RANK_STEP;
}

/** One rank higher and the other colour, going round from King to Ace. */
export function kindAbove(kind: Kind): Kind {
  const above = (kind + 2) ^ 1;
  return above < KIND_LIMIT ? above : above - KIND_COUNT;
}

/** Where a card is. Which column it is in is not kept. */
export type Place = number;

/** Face down in a column or the reserve. */
export const HIDDEN = 0;
/** Face up in a column, on no host. Moving it uncovers a card, empties a column or draws on the reserve. */
export const PINNED = 1;
/** In a column, where moving it sideways would change nothing. */
export const SEATED = 2;
export const BANKED = 3;
/** In the stock or the waste. */
export const IN_STOCK = 4;
/** The reserve's top card. */
export const IN_RESERVE = 5;

export function isInColumn(place: Place): boolean {
  return place === PINNED || place === SEATED;
}

// A move is a card and one bit, and means the same whichever host takes the card and however many draws it needs.

export function toColumn(card: PackedFace): PackedMove {
  return card << 1;
}

export function toFoundation(card: PackedFace): PackedMove {
  return (card << 1) | 1;
}

export function cardOfMove(move: PackedMove): PackedFace {
  return move >> 1;
}

export function banks(move: PackedMove): boolean {
  return (move & 1) === 1;
}
