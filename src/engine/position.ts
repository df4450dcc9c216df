import { type Card, cardOf, KING, rankOf, SUITS, type Suit, suitOf } from './card';
import type { VariantId } from './variants';

/** In each list the deepest card comes first. */
export interface Column<FaceDown = Card> {
  readonly down: readonly FaceDown[];
  readonly up: readonly Card[];
}

export interface Position<FaceDown = Card> {
  readonly variant: VariantId;
  readonly columns: readonly Column<FaceDown>[];
  /** The rank that each suit has reached. */
  readonly foundations: Readonly<Record<Suit, number>>;
}

/** What the player sees: face-down cards can be counted but not read. */
export type VisiblePosition = Position<null>;
/** Either kind, for code that has no need to know the face-down cards. */
export type AnyPosition = Position<unknown>;

/** A column, counted from 0, or the card's own foundation. */
export type Place = number | 'F';

export interface Move {
  readonly card: Card;
  readonly to: Place;
}

export function hideFaceDown(position: AnyPosition): VisiblePosition {
  const columns = position.columns.map(({ down, up }) => ({ down: down.map(() => null), up }));
  return { variant: position.variant, columns, foundations: position.foundations };
}

/** Where a card lies face up; nothing if it is face down. */
export function placeOf(position: AnyPosition, card: Card): Place | undefined {
  if (rankOf(card) <= position.foundations[suitOf(card)]) return 'F';
  const column = position.columns.findIndex(({ up }) => up.includes(card));
  return column < 0 ? undefined : column;
}

/** A card with all that lies on it. */
export function groupOf(position: AnyPosition, card: Card): readonly Card[] {
  const column = position.columns.find(({ up }) => up.includes(card));
  return column ? column.up.slice(column.up.indexOf(card)) : [card];
}

export function topOfColumn(position: AnyPosition, column: number): Card | undefined {
  return position.columns[column]?.up.at(-1);
}

export function topOfFoundation(position: AnyPosition, suit: Suit): Card | undefined {
  const rank = position.foundations[suit];
  return rank > 0 ? cardOf(rank, suit) : undefined;
}

export function countFaceDown(position: AnyPosition): number {
  return position.columns.reduce((count, { down }) => count + down.length, 0);
}

export function countOnFoundations(position: AnyPosition): number {
  return SUITS.reduce((count, suit) => count + position.foundations[suit], 0);
}

export function isWon(position: AnyPosition): boolean {
  return SUITS.every((suit) => position.foundations[suit] === KING);
}
