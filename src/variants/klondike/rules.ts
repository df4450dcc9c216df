import { DECK } from '../../engine/card';
import { STOCK, WASTE } from '../../engine/pile';
import type { Rules } from '../../engine/variant';
import { ALTERNATING } from '../shared/building';
import { Dealer, foundationsFor, pile, range } from '../shared/dealing';
import { landingFault, runFault } from '../shared/faults';
import { guestsCanGoUp } from '../shared/safety';
import { stockToWaste } from '../shared/stocks';

const COLUMN_COUNT = 7;

function klondike(cardsPerDraw: number): Omit<Rules, 'id' | 'name'> {
  return {
    deck: DECK,
    deal(shuffled) {
      const dealer = new Dealer(shuffled, COLUMN_COUNT);
      for (const last of range(2, COLUMN_COUNT)) dealer.row('down', range(COLUMN_COUNT, last));
      dealer.row('up', range(COLUMN_COUNT, 1));
      return [...dealer.columns, ...foundationsFor(DECK), pile(STOCK, 'stock', dealer.rest), pile(WASTE, 'waste')];
    },
    fits: ALTERNATING.fits,
    liftFault: (lift) => runFault(lift, ALTERNATING, 'any'),
    landFault: (lift, target) => landingFault(lift, target, ALTERNATING, 'king'),
    stock: stockToWaste(cardsPerDraw, 'endless'),
    // Taking a card from a draw-three waste changes which cards the next pass shows. With draw one, all stay in reach.
    isSafe: (card, source, piles) => (source.kind !== 'waste' || cardsPerDraw === 1) && guestsCanGoUp(card, piles),
  };
}

export const KLONDIKE: readonly Rules[] = [
  {
    ...klondike(1),
    id: 'klondike',
    name: /* i18n */ 'Klondike (draw one)',
    shortName: /* i18n */ 'Klondike',
    aliases: ['Klondike 1', 'Klondike turn 1'],
  },
  {
    ...klondike(3),
    id: 'klondike-3',
    name: /* i18n */ 'Klondike (draw three)',
    shortName: /* i18n */ 'Klondike 3',
    aliases: ['Klondike turn 3'],
  },
];
