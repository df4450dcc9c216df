import PROVED from '../../../assets/proved-deals/spider.json';
import type { Solver } from '../solver';
import { easeOf } from './ease';
import { plans } from './hints/plans';
import { search } from './search';

export const solver: Solver = {
  search,
  plans,
  ease: easeOf,
  cuts: { 'spider-1': [0.704, 0.831], 'spider-2': [0.361, 0.414], ...PROVED.cuts },
  nodesPerDeal: 30_000,
  provedDeals: PROVED.deals,
};
