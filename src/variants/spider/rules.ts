import { deckOfSuits, type Suit } from '../../engine/card';
import { countCards, isEmpty, pilesOfKind, STOCK } from '../../engine/pile';
import type { Rules, StockRules } from '../../engine/variant';
import { building, IN_SUIT } from '../shared/building';
import { Dealer, foundationsFor, pile } from '../shared/dealing';
import { landingFault, oneWayFault, runFault } from '../shared/faults';
import { stockToColumns } from '../shared/stocks';
import { singleCardFault, WHOLE_RUNS } from '../shared/whole-runs';

const COLUMN_COUNT = 10;
const BY_RANK = building('higher', 'any-suit');
const ROWS = stockToColumns(COLUMN_COUNT);

const stock: StockRules = {
  ...ROWS,
  drawFault(piles) {
    if (!pilesOfKind(piles, 'column').some(isEmpty)) return ROWS.drawFault(piles);
    const canFill = countCards(piles, 'column') >= COLUMN_COUNT;
    return ROWS.drawFault(piles) ?? { kind: canFill ? 'column-empty' : 'too-few-to-deal' };
  },
};

function spider(suits: string): Omit<Rules, 'id' | 'name'> {
  const deck = deckOfSuits([...suits] as Suit[]);
  return {
    ...WHOLE_RUNS,
    deck,
    deal(shuffled) {
      const dealer = new Dealer(shuffled, COLUMN_COUNT);
      dealer.rows('down', 4);
      dealer.row('down', [1, 4, 7, 10]);
      dealer.row('up');
      return [...dealer.columns, ...foundationsFor(deck), pile(STOCK, 'stock', dealer.rest)];
    },
    fits: BY_RANK.fits,
    liftFault: (lift) => oneWayFault(lift) ?? runFault(lift, IN_SUIT, 'one-suit'),
    landFault: (lift, target) => singleCardFault(target) ?? landingFault(lift, target, BY_RANK, 'any-card'),
    stock,
  };
}

export const SPIDER: readonly Rules[] = [
  { ...spider('SSSSSSSS'), id: 'spider-1', name: /* i18n */ 'Spider (one suit)', shortName: /* i18n */ 'Spider 1' },
  { ...spider('SSHHSSHH'), id: 'spider-2', name: /* i18n */ 'Spider (two suits)', shortName: /* i18n */ 'Spider 2' },
  { ...spider('CSHDCSHD'), id: 'spider', name: /* i18n */ 'Spider (four suits)', shortName: /* i18n */ 'Spider 4' },
];
