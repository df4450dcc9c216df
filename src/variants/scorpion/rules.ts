import { DECK } from '../../engine/card';
import { STOCK } from '../../engine/pile';
import type { Rules } from '../../engine/variant';
import { IN_SUIT } from '../shared/building';
import { Dealer, foundationsFor, pile, range } from '../shared/dealing';
import { landingFault, oneWayFault } from '../shared/faults';
import { stockToColumns } from '../shared/stocks';
import { singleCardFault, WHOLE_RUNS } from '../shared/whole-runs';

export const SCORPION: Rules = {
  ...WHOLE_RUNS,
  id: 'scorpion',
  name: /* i18n */ 'Scorpion',
  deck: DECK,
  deal(shuffled) {
    const dealer = new Dealer(shuffled, 7);
    for (let row = 0; row < 3; row++) {
      dealer.row('down', range(1, 4));
      dealer.row('up', range(5, 7));
    }
    dealer.rows('up', 4);
    return [...dealer.columns, ...foundationsFor(DECK), pile(STOCK, 'stock', dealer.rest)];
  },
  fits: IN_SUIT.fits,
  liftFault: oneWayFault,
  landFault: (lift, target) => singleCardFault(target) ?? landingFault(lift, target, IN_SUIT, 'king'),
  stock: stockToColumns(3),
};
