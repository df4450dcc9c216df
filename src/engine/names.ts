import { type Card, rankOf, type Suit, suitOf } from './card';
import type { AnyPile } from './pile';
import type { Variant } from './variant';

const SYMBOLS: Record<Suit, string> = { C: '♣', S: '♠', H: '♥', D: '♦' };
export const SUIT_NAMES: Record<Suit, string> = { C: 'clubs', S: 'spades', H: 'hearts', D: 'diamonds' };
const RANK_NAMES: Record<number, string> = { 1: 'Ace', 11: 'Jack', 12: 'Queen', 13: 'King' };

/** The rank as printed on a card: players see "10", never "T". */
export function rankLabel(card: Card): string {
  return card.charAt(0).replace('T', '10');
}

/** "10♥" */
export function cardLabel(card: Card): string {
  return rankLabel(card) + SYMBOLS[suitOf(card)];
}

/** "10 of hearts" */
export function cardName(card: Card): string {
  return `${RANK_NAMES[rankOf(card)] ?? rankOf(card)} of ${SUIT_NAMES[suitOf(card)]}`;
}

/** "column 4", "clubs foundation", "cell B", "waste" */
export function pileName({ id, kind, base }: AnyPile): string {
  if (base) return `${SUIT_NAMES[suitOf(base)]} foundation ${id.slice(2)}`.trim();
  return kind === 'column' || kind === 'cell' ? `${kind} ${id}` : kind;
}

/** "Russian (same suit)" */
export function fullName({ name, tagline }: Variant): string {
  return tagline ? `${name} (${tagline})` : name;
}

export function shortNameOf({ name, shortName }: Variant): string {
  return shortName ?? name;
}

/** "20,000". Not `toLocaleString`, whose first call costs as much as painting the deck. */
export function withCommas(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 move", "2 moves" */
export function counted(count: number, noun: string): string {
  return `${withCommas(count)} ${noun}${count === 1 ? '' : 's'}`;
}
