import { type Card, DECK, faceOf, isRed, rankOf, suitOf } from '../../engine/card';
import type { AnyPiles } from '../../engine/pile';
import type { Building } from './building';

// A card is of use on the table only as a place for its guests, so it is safe to send up once no guest can need it.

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

/**
 * Where colours alternate: whenever a guest would be put on the card, that guest could go up instead, and so could the
 * one card that it might hold in turn. This fails in Yukon, where a guest may be carrying a pile, and so cannot go up.
 */
export function guestsCanGoUp(card: Card, piles: AnyPiles): boolean {
  return piles.every(({ base, up }) => {
    if (!base) return true;
    const mayLagBy = isRed(suitOf(base)) === isRed(suitOf(card)) ? 3 : 2;
    return up.length >= rankOf(card) - mayLagBy;
  });
}
