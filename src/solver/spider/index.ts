import PROVED from '../../../assets/proved-deals/spider.json' with { type: 'json' };
import LEARNING from '../../../assets/weights/spider.json' with { type: 'json' };
import { Planner } from '../player/planner';
import type { Solver } from '../solver';
import { search } from './search';
import { tacticsOf } from './tactics';

export const solver: Solver = {
  search,
  player: new Planner(tacticsOf, LEARNING),
  nodesPerDeal: 30_000,
  provedDeals: PROVED,
};
