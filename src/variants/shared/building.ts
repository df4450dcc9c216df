import { type Card, isRed, rankAbove, rankOf, type Suit, suitOf } from '../../engine/card';

import type { BuildingRule } from '../../engine/fault';

/** What a card may lie on in a column. */
export interface Building {
  readonly rule: BuildingRule;
  fits(card: Card, host: Card): boolean;
}

const RANKS: Record<BuildingRule['ranks'], (card: number, host: number) => boolean> = {
  higher: (card, host) => host === card + 1,
  round: (card, host) => host === rankAbove(card),
  'either-way': (card, host) => Math.abs(host - card) === 1,
};

const SUITS: Record<BuildingRule['suits'], (card: Suit, host: Suit) => boolean> = {
  'other-colour': (card, host) => isRed(card) !== isRed(host),
  'same-suit': (card, host) => card === host,
  'other-suit': (card, host) => card !== host,
  'any-suit': () => true,
};

export function building(ranks: BuildingRule['ranks'], suits: BuildingRule['suits']): Building {
  const [ranksMatch, suitsMatch] = [RANKS[ranks], SUITS[suits]];
  return {
    rule: { ranks, suits },
    fits: (card, host) => ranksMatch(rankOf(card), rankOf(host)) && suitsMatch(suitOf(card), suitOf(host)),
  };
}

export const ALTERNATING = building('higher', 'other-colour');
export const IN_SUIT = building('higher', 'same-suit');

/** Whether each card lies on one that it fits. */
export function isRun(cards: readonly Card[], { fits }: Building): boolean {
  return cards.every((card, index) => index === 0 || fits(card, cards[index - 1] as Card));
}
