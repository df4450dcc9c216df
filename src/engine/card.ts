export const SUITS = ['C', 'S', 'H', 'D'] as const;
const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;

export type Suit = (typeof SUITS)[number];
/** A card is its own notation, such as `9C`. */
export type Card = `${(typeof RANKS)[number]}${Suit}`;

export const ACE = 1;
export const KING = 13;

/** Suit by suit, each from Ace to King. */
export const DECK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));

const RANK_LETTERS = RANKS.join('');

/** `rank` runs from 1 (Ace) to 13 (King). */
export function cardOf(rank: number, suit: Suit): Card {
  const card = rank >= ACE && rank <= KING ? DECK[SUITS.indexOf(suit) * KING + rank - 1] : undefined;
  if (!card) throw new RangeError(`No card has rank ${rank}.`);
  return card;
}

export function rankOf(card: Card): number {
  return RANK_LETTERS.indexOf(card.charAt(0)) + 1;
}

export function suitOf(card: Card): Suit {
  return card.charAt(1) as Suit;
}

export function isRed(suit: Suit): boolean {
  return suit === 'H' || suit === 'D';
}

export function isCard(text: unknown): text is Card {
  return DECK.includes(text as Card);
}
