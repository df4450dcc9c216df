import { type Board, boardOfPiles, type Cards, checked, decodePiles, encodePiles } from '../engine/board';
import { ACE, cardOf, DECK, type Face, faceOf, KING, rankAbove, rankOf, suitOf } from '../engine/card';
import type { Impossible } from '../engine/impossible';
import type { Outcome } from '../engine/outcome';
import type { MaybeCard, Pile } from '../engine/pile';
import { type AnyPosition, withoutStandIns } from '../engine/position';
import type { Variant } from '../engine/variant';

export type DraftPile = Pick<Pile, 'id' | 'kind' | 'base'> & Cards;

/**
 * A position that is being entered. A blank face-up place is dropped at the end, and a blank face-down one is a card
 * that is not known. The stock lists only what was entered, the next card first: all that is left over lies under that.
 */
export interface Draft {
  readonly variant: Variant;
  readonly piles: readonly DraftPile[];
}

/** A place in a pile, counted from its deepest card. One past the last adds a card. A foundation has only place 0. */
export interface Slot {
  readonly pile: number;
  readonly depth: number;
}

/** The places of a fresh deal, all blank. */
export function blankDraft(variant: Variant): Draft {
  const blank = (cards: readonly MaybeCard[]): null[] => cards.map(() => null);
  const piles = variant.deal(variant.deck).map((pile) => {
    const isEmpty = pile.kind === 'stock' || pile.kind === 'foundation';
    return { ...pile, down: isEmpty ? [] : blank(pile.down), up: isEmpty ? [] : blank(pile.up) };
  });
  return { variant, piles };
}

export function draftOf(position: AnyPosition): Draft {
  const piles = withoutStandIns(position).piles.map((pile) => {
    const down = pile.down.map((card) => card && faceOf(card));
    const entered = down.some(Boolean) ? down.slice(down.findIndex(Boolean)).reverse() : [];
    return { ...pile, down: pile.kind === 'stock' ? entered : down, up: pile.up.map(faceOf) };
  });
  return { variant: position.variant, piles };
}

export function encodeDraft({ piles }: Draft): string {
  return encodePiles(piles);
}

export function decodeDraft(variant: Variant, code: string): Draft {
  const cards = decodePiles(code);
  return { variant, piles: blankDraft(variant).piles.map((pile, at) => ({ ...pile, ...cards[at] })) };
}

export function cardsOf({ down, up }: DraftPile): MaybeCard[] {
  return [...down, ...up];
}

/** The places that a pile offers. */
export function depthsOf(pile: DraftPile): number[] {
  const size = pile.kind === 'foundation' || pile.kind === 'cell' ? 0 : cardsOf(pile).length;
  return Array.from({ length: size + 1 }, (_, depth) => depth);
}

export function cardAt({ piles }: Draft, { pile, depth }: Slot): MaybeCard | undefined {
  const cards = cardsOf(piles[pile] as DraftPile);
  return piles[pile]?.kind === 'foundation' ? cards.at(-1) : cards[depth];
}

/** How many cards lie in the stock without having been entered. */
export function countLeftOver({ variant, piles }: Draft): number {
  const held = piles.reduce((sum, { down, up }) => sum + down.length + up.filter(Boolean).length, 0);
  return variant.stock ? Math.max(variant.deck.length - held, 0) : 0;
}

/** The faces that can go in a place without any card being there too often. */
export function facesLeft(draft: Draft, slot: Slot): Face[] {
  const count = (cards: readonly MaybeCard[], face: Face): number =>
    cards.filter((card) => card && faceOf(card) === face).length;
  return DECK.filter((face) => {
    const pile = withFace(draft, slot, face);
    if (!pile) return false;
    const all = draft.piles.flatMap((other, at) => cardsOf(at === slot.pile ? pile : other));
    const added = pile.kind === 'foundation' ? (pile.up as Face[]) : [face];
    return added.every((card) => count(all, card) <= count(draft.variant.deck, card));
  });
}

/** A foundation is given by its top card, and holds all that come before it. */
function withFace({ variant, piles }: Draft, { pile: at, depth }: Slot, face: Face): DraftPile | undefined {
  const pile = piles[at] as DraftPile;
  if (pile.kind === 'foundation') {
    if (suitOf(face) !== suitOf(pile.base as Face) || (variant.joins && rankOf(face) !== KING)) return undefined;
    // Where the deal chooses the base rank, the first card that is put up gives it.
    const first = piles.find(({ kind, up }) => kind === 'foundation' && up[0])?.up[0];
    const base = variant.dealsBase ? rankOf(first ?? face) : ACE;
    const length = ((rankOf(face) - base + KING) % KING) + 1;
    return { ...pile, up: Array.from({ length }, (_, step) => cardOf(rankAbove(base, step), suitOf(face))) };
  }
  const cards = cardsOf(pile);
  cards[depth] = face;
  return withCards(pile, cards, pile.down.length);
}

/** Only a column chooses how many of its cards lie face down. */
function withCards(pile: DraftPile, cards: readonly MaybeCard[], inColumn: number): DraftPile {
  const byKind: Partial<Record<Pile['kind'], number>> = {
    column: inColumn,
    stock: cards.length,
    reserve: Math.max(cards.length - 1, 0),
  };
  const down = byKind[pile.kind] ?? 0;
  return { ...pile, down: cards.slice(0, down), up: cards.slice(down) };
}

function withPile(draft: Draft, at: number, pile: DraftPile | undefined): Draft {
  return { ...draft, piles: draft.piles.map((other, index) => (index === at && pile ? pile : other)) };
}

export function put(draft: Draft, slot: Slot, face: Face): Draft {
  return withPile(draft, slot.pile, withFace(draft, slot, face));
}

/** Takes the card out of a place. A place that is blank already goes itself. */
export function erase(draft: Draft, { pile: at, depth }: Slot): Draft {
  const pile = draft.piles[at] as DraftPile;
  if (pile.kind === 'foundation' || pile.kind === 'cell') return withPile(draft, at, { ...pile, up: [] });
  const cards = cardsOf(pile);
  const stays = Boolean(cards[depth]) && (pile.kind !== 'stock' || depth < cards.length - 1);
  cards.splice(depth, 1, ...(stays ? [null] : []));
  return withPile(draft, at, withCards(pile, cards, pile.down.length - Number(!stays && depth < pile.down.length)));
}

/** Makes a blank place before this one, on the same side up: one more face-down card, or room for a card left out. */
export function insert(draft: Draft, { pile: at, depth }: Slot, isFaceDown: boolean): Draft {
  const pile = draft.piles[at] as DraftPile;
  const cards = cardsOf(pile);
  cards.splice(isFaceDown ? Math.min(depth, pile.down.length) : depth, 0, null);
  return withPile(draft, at, withCards(pile, cards, pile.down.length + Number(isFaceDown)));
}

/** Where the next card is likely to go: on down a pile that is being added to, or else to the next blank. */
export function slotAfter(before: Draft, after: Draft, slot: Slot): Slot | undefined {
  const pile = after.piles[slot.pile] as DraftPile;
  const next = { ...slot, depth: slot.depth + 1 };
  const isAdding = cardAt(before, slot) === undefined || slot.depth < pile.down.length;
  return isAdding && depthsOf(pile).includes(next.depth) ? next : firstBlank(after, slot);
}

/** The first blank face-up place after `from`. */
export function firstBlank({ piles }: Draft, from: Slot = { pile: 0, depth: -1 }): Slot | undefined {
  return piles
    .flatMap(({ down, up }, pile) => up.flatMap((card, at) => (card ? [] : { pile, depth: down.length + at })))
    .find(({ pile, depth }) => pile > from.pile || (pile === from.pile && depth > from.depth));
}

export function boardOf(draft: Draft): Outcome<Board, Impossible> {
  const unseen = Array.from({ length: countLeftOver(draft) }, () => null);
  const piles = draft.piles.map((pile) =>
    pile.kind === 'stock' ? { ...pile, down: [...pile.down, ...unseen].reverse() } : pile,
  );
  return checked(boardOfPiles(draft.variant, piles));
}
