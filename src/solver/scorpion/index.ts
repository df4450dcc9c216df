import type { Solver } from '../solver';
import { easeOf } from './ease';
import { plans } from './plans';
import { search } from './search';

export const solver: Solver = {
  search,
  plans,
  ease: easeOf,
  cuts: { scorpion: [0.5, 0.727] },
  nodesPerDeal: 30_000,
};
