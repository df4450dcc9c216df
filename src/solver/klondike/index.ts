import LEARNING from '../../../assets/weights/klondike.json';
import { easeOf } from '../endless-stock/ease';
import { tacticsFor } from '../endless-stock/tactics';
import { Planner } from '../player/planner';
import type { Solver } from '../solver';
import { KlondikeBoard } from './board';
import { search } from './search';

export const solver: Solver = {
  search,
  player: new Planner(() => tacticsFor((position) => new KlondikeBoard(position)), LEARNING),
  ease: (start) => easeOf(new KlondikeBoard(start)),
  cuts: { klondike: [0.611, 0.878], 'klondike-3': [0.47, 0.611] },
  nodesPerDeal: 30_000,
};
