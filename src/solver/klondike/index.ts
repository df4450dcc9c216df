import LEARNING from '../../../assets/weights/klondike.json';
import { tacticsFor } from '../endless-stock/tactics';
import { Planner } from '../player/planner';
import type { Solver } from '../solver';
import { KlondikeBoard } from './board';
import { search } from './search';

export const solver: Solver = {
  search,
  player: new Planner(() => tacticsFor((position) => new KlondikeBoard(position)), LEARNING),
  nodesPerDeal: 30_000,
};
