import { DECK, isRed, KING, suitOf } from '../../../engine/card';
import { RANK, SUIT } from '../tables';

// A set of cards is one word for each colour. Each half of a word is a suit, with the Ace in its lowest bit.

export const BLACK = 0;
export const RED = 1;
export const COLOURS = 2;
const HALF = 16;
export const ACES = 1 | (1 << HALF);
export const KINGS = ACES << (KING - 1);
export const ALL = (ACES << KING) - ACES;

export const COLOUR = Uint8Array.from(DECK, (card) => (isRed(suitOf(card)) ? RED : BLACK));
export const BIT = Int32Array.from(DECK, (_, card) => {
  const isFirstSuit = SUIT[COLOUR.indexOf(COLOUR[card]!)] === SUIT[card];
  return 1 << (RANK[card]! - 1 + (isFirstSuit ? 0 : HALF));
});

const CARD_BY_BIT = new Uint8Array(COLOURS * 32);
BIT.forEach((bit, card) => {
  CARD_BY_BIT[COLOUR[card]! * 32 + Math.clz32(bit)] = card;
});

/** The card of a word's lowest bit. */
export function firstCard(colour: number, cards: number): number {
  return CARD_BY_BIT[colour * 32 + Math.clz32(cards & -cards)]!;
}

/** For each card, the other of its rank and colour. */
export function twinsOf(cards: number): number {
  return (cards << HALF) | (cards >>> HALF);
}

/** Both twins, wherever the set has either. */
export function either(cards: number): number {
  return cards | twinsOf(cards);
}

/** Both twins, wherever the set has both. */
export function both(cards: number): number {
  return cards & twinsOf(cards);
}

/** Each card one rank lower. Read as the other colour, these are guests of the cards. */
export function below(cards: number): number {
  return (cards >>> 1) & ALL;
}

/** Each card one rank higher. Read as the other colour, these are hosts of the cards. */
export function above(cards: number): number {
  return (cards << 1) & ALL;
}

/** In two words, one of each colour. */
export function countKings(cards: number, others: number): number {
  const sums = ((cards & KINGS) + (others & KINGS)) >>> (KING - 1);
  return (sums & 3) + (sums >>> HALF);
}
