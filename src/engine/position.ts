import type { Card } from './card';
import { type AnyPile, countCards, isEmpty, type MaybeCard, type Pile, type Piles, pileHolding } from './pile';
import type { Lift, Variant } from './variant';

export interface Position<Hidden extends MaybeCard = Card> {
  readonly variant: Variant;
  readonly piles: Piles<Hidden>;
  /** Face-down cards that only fill the places of those that were not entered. No claim may rest on them. */
  readonly standIns?: readonly Card[];
}

/** What the player sees: face-down cards can be counted but not read. */
export type VisiblePosition = Position<null>;
declare const known: unique symbol;
/**
 * What the player can know: that, and the order of an endless stock. It is all that hints are given. Only
 * `hideUnknown` makes one, so handing them a position with its hidden cards does not compile.
 */
export type KnownPosition = Position<MaybeCard> & { readonly [known]: true };
/** Any of these, for code that has no need to know the face-down cards. */
export type AnyPosition = Position<MaybeCard>;

function hidden(pile: AnyPile): Pile<null> {
  return { ...pile, down: pile.down.map(() => null) };
}

function isKnown({ variant }: AnyPosition, pile: AnyPile): boolean {
  return pile.kind === 'stock' && variant.stock?.isEndless === true;
}

export function hideFaceDown({ variant, piles }: AnyPosition): VisiblePosition {
  return { variant, piles: piles.map(hidden) };
}

export function withoutStandIns(position: AnyPosition): AnyPosition {
  const { variant, piles, standIns } = position;
  if (!standIns) return position;
  const hide = (card: MaybeCard): MaybeCard => (card && standIns.includes(card) ? null : card);
  return { variant, piles: piles.map((pile) => ({ ...pile, down: pile.down.map(hide) })) };
}

/** Whether an endless stock holds cards that were not entered. A pass through it then shows something new. */
export function hasUnseenStock(position: AnyPosition): boolean {
  return withoutStandIns(position).piles.some((pile) => isKnown(position, pile) && pile.down.includes(null));
}

export function hideUnknown(position: AnyPosition): KnownPosition {
  const piles = withoutStandIns(position).piles.map((pile) => (isKnown(position, pile) ? pile : hidden(pile)));
  return { variant: position.variant, piles } as Position<MaybeCard> as KnownPosition;
}

/** How many cards the player cannot know yet. */
export function countUnknown(position: AnyPosition): number {
  const unknownIn = (pile: AnyPile): number =>
    (isKnown(position, pile) ? pile.down.filter((card) => !card) : pile.down).length;
  return withoutStandIns(position).piles.reduce((count, pile) => count + unknownIn(pile), 0);
}

export function countOnFoundations({ piles }: AnyPosition): number {
  return countCards(piles, 'foundation');
}

export function isWon({ piles }: AnyPosition): boolean {
  return piles.every((pile) => pile.kind === 'foundation' || isEmpty(pile));
}

export function liftFrom(source: AnyPile, depth: number): Lift {
  return { card: source.up[depth] as Card, source, group: source.up.slice(depth) };
}

/** Nothing if the card is face down. */
export function liftOf({ piles }: AnyPosition, card: Card): Lift | undefined {
  const source = pileHolding(piles, card);
  return source && liftFrom(source, source.up.indexOf(card));
}

/** A card with all that lies on it. */
export function groupOf(position: AnyPosition, card: Card): readonly Card[] {
  return liftOf(position, card)?.group ?? [card];
}

export function isSamePosition(a: AnyPosition, b: AnyPosition): boolean {
  return a.variant === b.variant && a.piles.every((pile, index) => isSamePile(pile, b.piles[index] as AnyPile));
}

function isSamePile(a: AnyPile, b: AnyPile): boolean {
  return isSameCards(a.up, b.up) && isSameCards(a.down, b.down);
}

function isSameCards(a: readonly MaybeCard[], b: readonly MaybeCard[]): boolean {
  return a.length === b.length && a.every((card, depth) => card === b[depth]);
}
