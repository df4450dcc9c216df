import { deckOfSuits, type Suit } from '../../engine/card';
import { isEmpty, pilesOfKind, STOCK } from '../../engine/pile';
import type { StockRules, Variant } from '../../engine/variant';
import { ANY_SUIT, building, DOWN, IN_SUIT } from '../shared/building';
import { Dealer, foundationsFor, pile } from '../shared/dealing';
import { landingFault, oneWayFault, runFault } from '../shared/faults';
import { stockToColumns } from '../shared/stocks';
import { singleCardFault, WHOLE_RUNS } from '../shared/whole-runs';

const COLUMN_COUNT = 10;
const BY_RANK = building(DOWN, ANY_SUIT);
const ROWS = stockToColumns(COLUMN_COUNT);

const stock: StockRules = {
  ...ROWS,
  drawFault(piles) {
    const hasGap = pilesOfKind(piles, 'column').some(isEmpty);
    return ROWS.drawFault(piles) ?? (hasGap ? 'The stock does not deal while a column is empty.' : undefined);
  },
};

function spider(suits: string): Omit<Variant, 'id' | 'name'> {
  const deck = deckOfSuits([...suits] as Suit[]);
  return {
    ...WHOLE_RUNS,
    family: 'spider',
    deck,
    deal(shuffled) {
      const dealer = new Dealer(shuffled, COLUMN_COUNT);
      dealer.rows('down', 4);
      dealer.row('down', [1, 4, 7, 10]);
      dealer.row('up');
      return [...dealer.columns, ...foundationsFor(deck), pile(STOCK, 'stock', dealer.rest)];
    },
    fits: BY_RANK.fits,
    liftFault: (lift) => oneWayFault(lift) ?? runFault(lift, IN_SUIT, 'a run of one suit'),
    landFault: (lift, target) => singleCardFault(target) ?? landingFault(lift, target, BY_RANK, 'any-card'),
    stock,
  };
}

export const SPIDER: readonly Variant[] = [
  { ...spider('SSSSSSSS'), id: 'spider-1', name: 'Spider (one suit)', shortName: 'Spider 1' },
  { ...spider('SSHHSSHH'), id: 'spider-2', name: 'Spider (two suits)', shortName: 'Spider 2' },
  { ...spider('CSHDCSHD'), id: 'spider', name: 'Spider (four suits)', shortName: 'Spider 4' },
];
