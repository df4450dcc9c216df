import type { Card } from './card';
import { type AnyPile, type PileId, STOCK } from './pile';
import type { Position } from './position';

/** Stands for whichever foundation takes the card. */
export const FOUNDATION = 'F';

/** Where a move goes: the id of a pile, or `FOUNDATION`. */
export type Place = PileId;

/** A card, with all that lies on it. */
export interface CardMove {
  readonly card: Card;
  readonly from: PileId;
  readonly to: Place;
  /** A whole column to an empty one, or a cell to a cell. Only a solution from elsewhere makes such a move. */
  readonly isIdle?: boolean;
}

/** Drawing from the stock, turning the waste over, or dealing a row. */
export interface Draw {
  readonly card?: undefined;
  readonly from: PileId;
  readonly to: Place;
}

export type Move = CardMove | Draw;

/** A written move, once played. */
export interface Step {
  readonly move: Move;
  /** The position after the move. */
  readonly position: Position;
  /** It was not written, but implied by the move before. */
  readonly isAutomatic?: true;
}

export const DRAW: Draw = { from: STOCK, to: STOCK };

export function placeOf(pile: AnyPile): Place {
  return pile.kind === 'foundation' ? FOUNDATION : pile.id;
}

export function isSameMove(a: Move | undefined, b: Move | undefined): boolean {
  return a?.card === b?.card && a?.to === b?.to;
}
