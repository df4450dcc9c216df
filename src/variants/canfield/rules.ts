import { type Card, DECK, rankOf } from '../../engine/card';
import {
  isEmpty,
  type MaybeCard,
  type Piles,
  pileById,
  pilesOfKind,
  RESERVE,
  STOCK,
  topOf,
  WASTE,
  withCardsOn,
  withoutTop,
  withPiles,
} from '../../engine/pile';
import type { Rules } from '../../engine/variant';
import { building } from '../shared/building';
import { Dealer, foundationsFor, pile, range } from '../shared/dealing';
import { landingFault, oneWayFault, runFault } from '../shared/faults';
import { areUp, guestsOf } from '../shared/safety';
import { stockToWaste } from '../shared/stocks';

const COLUMN_COUNT = 4;
const RESERVE_SIZE = 13;
const BUILDING = building('round', 'other-colour');

function fillFromReserve<Hidden extends MaybeCard>(piles: Piles<Hidden>): Piles<Hidden> {
  const gap = pilesOfKind(piles, 'column').find(isEmpty);
  const reserve = pileById(piles, RESERVE);
  const card = topOf(reserve);
  return gap && reserve && card ? withPiles(piles, withoutTop(reserve, 1), withCardsOn(gap, [card])) : piles;
}

export const CANFIELD: Rules = {
  id: 'canfield',
  name: /* i18n */ 'Canfield',
  deck: DECK,
  deal(shuffled) {
    const dealer = new Dealer(shuffled, COLUMN_COUNT);
    const [first] = dealer.take(1) as [Card];
    const reserve = dealer.take(RESERVE_SIZE);
    dealer.row('up', range(COLUMN_COUNT, 1));
    return [
      ...dealer.columns,
      ...foundationsFor(DECK, rankOf(first)).map((one) => (one.base === first ? withCardsOn(one, [first]) : one)),
      pile(STOCK, 'stock', dealer.rest),
      pile(WASTE, 'waste'),
      pile(RESERVE, 'reserve', reserve.slice(0, -1), reserve.slice(-1)),
    ];
  },
  dealsBase: true,
  fits: BUILDING.fits,
  liftFault: (lift) => oneWayFault(lift) ?? runFault(lift, BUILDING, 'any'),
  landFault: (lift, target) => landingFault(lift, target, BUILDING, 'any-card'),
  stock: stockToWaste(3, 'endless'),
  settle: fillFromReserve,
  // Taking a card from the waste changes which cards the next pass shows. Columns go round, so even a base card has
  // guests. If a safe card leaves a gap, the reserve's top card fills it early, and can do there all that it could before.
  isSafe: (card, source, piles) => source.kind !== 'waste' && areUp(guestsOf(card, BUILDING), piles),
};
