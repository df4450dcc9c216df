export const SUITS = ['C', 'S', 'H', 'D'] as const;
const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;

export type Suit = (typeof SUITS)[number];
/** What is printed on a card, in notation: `9C`. */
export type Face = `${(typeof RANKS)[number]}${Suit}`;
/** With one deck a card is its face. With two it is numbered, as in `9C#1`, so that its copies can be told apart. */
export type Card = Face | `${Face}#${number}`;

export const ACE = 1;
export const KING = 13;

/** Suit by suit, each from Ace to King. */
export const DECK: readonly Face[] = SUITS.flatMap((suit) => RANKS.map((rank): Face => `${rank}${suit}`));

const RANK_LETTERS = RANKS.join('');

/** `rank` runs from 1 (Ace) to 13 (King). */
export function cardOf(rank: number, suit: Suit): Face {
  const card = rank >= ACE && rank <= KING ? DECK[SUITS.indexOf(suit) * KING + rank - 1] : undefined;
  if (!card) throw new RangeError(`No card has rank ${rank}.`);
  return card;
}

export function faceOf(card: Card): Face {
  return card.slice(0, 2) as Face;
}

export function hasCopies(card: Card): boolean {
  return card.length > 2;
}

export function rankOf(card: Card): number {
  return RANK_LETTERS.indexOf(card.charAt(0)) + 1;
}

export function suitOf(card: Card): Suit {
  return card.charAt(1) as Suit;
}

/** The rank so many steps higher, going round from King to Ace. */
export function rankAbove(rank: number, steps = 1): number {
  return ((rank - 1 + steps) % KING) + 1;
}

export function isRed(suit: Suit): boolean {
  return suit === 'H' || suit === 'D';
}

export function isFace(text: unknown): text is Face {
  return DECK.includes(text as Face);
}

/** Ace to King of each of these suits, with the copies of each face numbered from 1. */
export function deckOfSuits(suits: readonly Suit[]): Card[] {
  return suits.flatMap((suit, index) => {
    const copy = suits.slice(0, index + 1).filter((other) => other === suit).length;
    return RANKS.map((rank): Card => `${rank}${suit}#${copy}`);
  });
}
