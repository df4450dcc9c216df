import { type Card, DECK, faceOf, isRed, rankOf, suitOf } from '../../engine/card';
import type { AnyPiles } from '../../engine/pile';
import type { Building } from './building';

// Each of these rules is argued in docs/rules.md.

/** The cards that may land on a card. */
export function guestsOf(host: Card, { fits }: Building): Card[] {
  return DECK.filter((guest) => fits(guest, host));
}

/** Whether every copy of these cards is on a foundation. */
export function areUp(cards: readonly Card[], piles: AnyPiles): boolean {
  return cards.every((card) =>
    piles.every(
      ({ base, up }) => !base || suitOf(base) !== suitOf(card) || up.some((other) => faceOf(other) === faceOf(card)),
    ),
  );
}

/** Where colours alternate: whether whatever could still be built on a card could go straight up instead. */
export function guestsCanGoUp(card: Card, piles: AnyPiles): boolean {
  return piles.every(({ base, up }) => {
    if (!base) return true;
    const mayLagBy = isRed(suitOf(base)) === isRed(suitOf(card)) ? 3 : 2;
    return up.length >= rankOf(card) - mayLagBy;
  });
}
