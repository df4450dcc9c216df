import { deckOfSuits, SUITS } from '../../engine/card';
import { STOCK, WASTE } from '../../engine/pile';
import type { Rules } from '../../engine/variant';
import { IN_SUIT } from '../shared/building';
import { Dealer, foundationsFor, pile } from '../shared/dealing';
import { landingFault, oneWayFault } from '../shared/faults';
import { areUp, guestsOf } from '../shared/safety';
import { stockToWaste } from '../shared/stocks';

const deck = deckOfSuits([...SUITS, ...SUITS]);

export const FORTY_THIEVES: Rules = {
  id: 'forty-thieves',
  name: /* i18n */ 'Forty Thieves',
  aliases: ['40 Thieves'],
  deck,
  deal(shuffled) {
    const dealer = new Dealer(shuffled, 10);
    dealer.rows('up', 4);
    return [...dealer.columns, ...foundationsFor(deck), pile(STOCK, 'stock', dealer.rest), pile(WASTE, 'waste')];
  },
  fits: IN_SUIT.fits,
  liftFault: (lift) => oneWayFault(lift) ?? (lift.group.length > 1 ? { kind: 'one-card-at-a-time' } : undefined),
  landFault: (lift, target) => landingFault(lift, target, IN_SUIT, 'any-card'),
  stock: stockToWaste(1, 'one-pass'),
  // Both copies of its guest are up, so its twin still has a place. Taking a waste card only uncovers the next.
  isSafe: (card, _source, piles) => areUp(guestsOf(card, IN_SUIT), piles),
};
