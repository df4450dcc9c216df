import PROVED from '../../../assets/proved-deals/spider.json';
import LEARNING from '../../../assets/weights/spider.json';
import { Planner } from '../player/planner';
import type { Solver } from '../solver';
import { easeOf } from './ease';
import { search } from './search';
import { tacticsOf } from './tactics';

export const solver: Solver = {
  search,
  player: new Planner(tacticsOf, LEARNING),
  ease: easeOf,
  cuts: { 'spider-1': [0.704, 0.831], 'spider-2': [0.361, 0.414], ...PROVED.cuts },
  nodesPerDeal: 30_000,
  provedDeals: PROVED.deals,
};
