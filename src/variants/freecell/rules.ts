import { DECK } from '../../engine/card';
import type { Fault } from '../../engine/fault';
import { type AnyPile, type AnyPiles, isEmpty, pilesOfKind } from '../../engine/pile';
import type { Lift, Rules } from '../../engine/variant';
import { ALTERNATING } from '../shared/building';
import { Dealer, foundationsFor, pile } from '../shared/dealing';
import { landingFault, oneWayFault, runFault } from '../shared/faults';
import { areUp, guestsCanGoUp, guestsOf } from '../shared/safety';

const COLUMN_COUNT = 8;
const CELLS = ['A', 'B', 'C', 'D'];

function cellFault({ source, group }: Lift, cell: AnyPile): Fault | undefined {
  if (source.kind === 'cell') return { kind: 'cell-to-cell' };
  return group.length > 1 || !isEmpty(cell) ? { kind: 'cell-full' } : undefined;
}

/** A run moves as it would one card at a time, by way of the free cells and the other empty columns. */
function roomFault({ group }: Lift, target: AnyPile, piles: AnyPiles): Fault | undefined {
  const cells = pilesOfKind(piles, 'cell').filter(isEmpty).length;
  const gaps = pilesOfKind(piles, 'column').filter((column) => column !== target && isEmpty(column)).length;
  const room = (cells + 1) * 2 ** gaps;
  const { length } = group;
  return length > room ? { kind: 'run-too-long', length, room, cells, gaps, toGap: isEmpty(target) } : undefined;
}

export const FREECELL: Rules = {
  id: 'freecell',
  name: /* i18n */ 'FreeCell',
  deck: DECK,
  // So that its deal numbers are those of Microsoft FreeCell.
  firstTwisterDeal: 2n ** 31n,
  deal(shuffled) {
    const dealer = new Dealer(shuffled, COLUMN_COUNT);
    dealer.rows('up', Math.ceil(DECK.length / COLUMN_COUNT));
    return [...dealer.columns, ...foundationsFor(DECK), ...CELLS.map((id) => pile(id, 'cell'))];
  },
  fits: ALTERNATING.fits,
  liftFault: (lift) => oneWayFault(lift) ?? runFault(lift, ALTERNATING, 'alternating'),
  landFault(lift, target, piles) {
    if (target.kind === 'cell') return cellFault(lift, target);
    return landingFault(lift, target, ALTERNATING, 'any-card') ?? roomFault(lift, target, piles);
  },
  // A card that leaves never takes room away.
  isSafe: (card, _source, piles) => guestsCanGoUp(card, piles) || areUp(guestsOf(card, ALTERNATING), piles),
};
