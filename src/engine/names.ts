import { type Card, type Suit, suitOf } from './card';
import type { Variant } from './variant';

export const SUIT_SIGNS: Record<Suit, string> = { C: '♣', S: '♠', H: '♥', D: '♦' };

/** The rank as printed on a card: players see "10", never "T". */
export function rankLabel(card: Card): string {
  return card.charAt(0).replace('T', '10');
}

/** "10♥" */
export function cardLabel(card: Card): string {
  return rankLabel(card) + SUIT_SIGNS[suitOf(card)];
}

/** "Russian (same suit)", in English, as links and the command line have it. */
export function fullName({ name, tagline }: Variant): string {
  return tagline ? `${name} (${tagline})` : name;
}

export function shortNameOf({ name, shortName }: Variant): string {
  return shortName ?? name;
}
