import { type Card, cardOf, type Face, KING, rankAbove, rankOf, suitOf } from './card';

export type PileKind = 'column' | 'foundation' | 'cell' | 'stock' | 'waste' | 'reserve';

/** As in `data-pile`: columns `1` to `10`, cells `A` to `D`, `S`, `W`, `R`, and foundations such as `FC` and `FC2`. */
export type PileId = string;

export const STOCK: PileId = 'S';
export const WASTE: PileId = 'W';
export const RESERVE: PileId = 'R';

/** A card that lies face down, or `null` where whoever holds the pile may not know it. */
export type MaybeCard = Card | null;

/** In each list the deepest card comes first, so a stock's next card is the last of `down`. */
export interface Pile<Hidden extends MaybeCard = Card> {
  readonly id: PileId;
  readonly kind: PileKind;
  readonly down: readonly Hidden[];
  readonly up: readonly Card[];
  /** The card that a foundation starts with. Other piles have none. */
  readonly base?: Face;
}

/** Columns from the left, then foundations, then the rest. */
export type Piles<Hidden extends MaybeCard = Card> = readonly Pile<Hidden>[];

// For code that has no need to know the face-down cards.
export type AnyPile = Pile<MaybeCard>;
export type AnyPiles = Piles<MaybeCard>;

export function pileById<Hidden extends MaybeCard>(piles: Piles<Hidden>, id: PileId): Pile<Hidden> | undefined {
  return piles.find((pile) => pile.id === id);
}

export function pilesOfKind<Hidden extends MaybeCard>(piles: Piles<Hidden>, kind: PileKind): Pile<Hidden>[] {
  return piles.filter((pile) => pile.kind === kind);
}

/** The pile in which a card lies face up. */
export function pileHolding<Hidden extends MaybeCard>(piles: Piles<Hidden>, card: Card): Pile<Hidden> | undefined {
  return piles.find(({ up }) => up.includes(card));
}

export function topOf(pile: AnyPile | undefined): Card | undefined {
  return pile?.up[pile.up.length - 1];
}

export function sizeOf({ down, up }: AnyPile): number {
  return down.length + up.length;
}

export function isEmpty(pile: AnyPile): boolean {
  return sizeOf(pile) === 0;
}

export function countCards(piles: AnyPiles, kind: PileKind): number {
  return piles.reduce((count, pile) => count + (pile.kind === kind ? sizeOf(pile) : 0), 0);
}

/** The card that a foundation needs next; nothing if it is full, or no foundation. */
export function nextOn({ base, up }: AnyPile): Face | undefined {
  return base && up.length < KING ? cardOf(rankAbove(rankOf(base), up.length), suitOf(base)) : undefined;
}

/** The same piles, with each of `changed` in the place of the one that has its id. */
export function withPiles<Hidden extends MaybeCard>(piles: Piles<Hidden>, ...changed: Pile<Hidden>[]): Piles<Hidden> {
  return piles.map((pile) => pileById(changed, pile.id) ?? pile);
}

export function withCardsOn<Hidden extends MaybeCard>(pile: Pile<Hidden>, cards: readonly Card[]): Pile<Hidden> {
  return { ...pile, up: pile.up.concat(cards) };
}

/** Takes cards off the top, and turns up the card that this uncovers. One that is not known stays face down. */
export function withoutTop<Hidden extends MaybeCard>(pile: Pile<Hidden>, count: number): Pile<Hidden> {
  const up = pile.up.slice(0, -count);
  const uncovered = up.length === 0 && pile.down[pile.down.length - 1];
  return uncovered ? { ...pile, down: pile.down.slice(0, -1), up: [uncovered] } : { ...pile, up };
}
