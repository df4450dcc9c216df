import { easeOf } from '../endless-stock/ease';
import { plansFor } from '../endless-stock/hints/plans';
import type { Solver } from '../solver';
import { KlondikeBoard } from './board';
import { search } from './search';
import WEIGHTS from './weights.json';

export const solver: Solver = {
  search,
  plans: (position) => plansFor(new KlondikeBoard(position), position, WEIGHTS),
  ease: (start) => easeOf(new KlondikeBoard(start)),
  cuts: { klondike: [0.611, 0.878], 'klondike-3': [0.47, 0.611] },
  nodesPerDeal: 30_000,
};
