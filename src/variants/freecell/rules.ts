import { DECK } from '../../engine/card';
import { counted } from '../../engine/names';
import { type AnyPile, type AnyPiles, isEmpty, pilesOfKind } from '../../engine/pile';
import type { Fault, Lift, Variant } from '../../engine/variant';
import { ALTERNATING } from '../shared/building';
import { Dealer, foundationsFor, pile } from '../shared/dealing';
import { landingFault, oneWayFault, runFault } from '../shared/faults';
import { areUp, guestsCanGoUp, guestsOf } from '../shared/safety';

const COLUMN_COUNT = 8;
const CELLS = ['A', 'B', 'C', 'D'];

function cellFault({ source, group }: Lift, cell: AnyPile): Fault | undefined {
  if (source.kind === 'cell') return 'A card does not move from cell to cell.';
  return group.length > 1 || !isEmpty(cell) ? 'A cell holds one card.' : undefined;
}

/** A run moves as it would one card at a time, by way of the free cells and the other empty columns. */
function roomFault({ group }: Lift, target: AnyPile, piles: AnyPiles): Fault | undefined {
  const cells = pilesOfKind(piles, 'cell').filter(isEmpty).length;
  const columns = pilesOfKind(piles, 'column').filter((column) => column !== target && isEmpty(column)).length;
  const longest = (cells + 1) * 2 ** columns;
  if (group.length <= longest) return undefined;
  const room = `${counted(cells, 'free cell')} and ${counted(columns, isEmpty(target) ? 'other empty column' : 'empty column')}`;
  return `Only ${counted(longest, 'card')} can move at once, not ${group.length}, with ${room}.`;
}

export const FREECELL: Variant = {
  id: 'freecell',
  family: 'freecell',
  name: 'FreeCell',
  deck: DECK,
  // So that its deal numbers are those of Microsoft FreeCell.
  firstTwisterDeal: 2n ** 31n,
  deal(shuffled) {
    const dealer = new Dealer(shuffled, COLUMN_COUNT);
    dealer.rows('up', Math.ceil(DECK.length / COLUMN_COUNT));
    return [...dealer.columns, ...foundationsFor(DECK), ...CELLS.map((id) => pile(id, 'cell'))];
  },
  fits: ALTERNATING.fits,
  liftFault: (lift) => oneWayFault(lift) ?? runFault(lift, ALTERNATING, 'a run down in alternating colours'),
  landFault(lift, target, piles) {
    if (target.kind === 'cell') return cellFault(lift, target);
    return landingFault(lift, target, ALTERNATING, 'any-card') ?? roomFault(lift, target, piles);
  },
  isSafe: (card, _source, piles) => guestsCanGoUp(card, piles) || areUp(guestsOf(card, ALTERNATING), piles),
};
