import { type Card, isRed, rankAbove, rankOf, type Suit, suitOf } from '../../engine/card';

/** What a card may lie on in a column. */
export interface Building {
  fits(card: Card, host: Card): boolean;
  /** "one rank higher, of the other colour" */
  readonly words: string;
}

interface Match<T> {
  matches(card: T, host: T): boolean;
  readonly words: string;
}

export const DOWN: Match<number> = { matches: (card, host) => host === card + 1, words: 'one rank higher' };
export const DOWN_AND_ROUND: Match<number> = { matches: (card, host) => host === rankAbove(card), words: DOWN.words };
export const UP_OR_DOWN: Match<number> = {
  matches: (card, host) => Math.abs(host - card) === 1,
  words: 'one rank higher or lower',
};

export const OTHER_COLOUR: Match<Suit> = { matches: (a, b) => isRed(a) !== isRed(b), words: 'of the other colour' };
export const SAME_SUIT: Match<Suit> = { matches: (a, b) => a === b, words: 'of the same suit' };
export const OTHER_SUIT: Match<Suit> = { matches: (a, b) => a !== b, words: 'of any suit but its own' };
export const ANY_SUIT: Match<Suit> = { matches: () => true, words: 'of any suit' };

export function building(ranks: Match<number>, suits: Match<Suit>): Building {
  return {
    fits: (card, host) => ranks.matches(rankOf(card), rankOf(host)) && suits.matches(suitOf(card), suitOf(host)),
    words: `${ranks.words}, ${suits.words}`,
  };
}

export const ALTERNATING = building(DOWN, OTHER_COLOUR);
export const IN_SUIT = building(DOWN, SAME_SUIT);

/** Whether each card lies on one that it fits. */
export function isRun(cards: readonly Card[], { fits }: Building): boolean {
  return cards.every((card, index) => index === 0 || fits(card, cards[index - 1] as Card));
}
