import type { Solver } from '../solver';
import { easeOf } from './ease';
import { plans } from './plans';
import { search } from './search';

export const solver: Solver = {
  search,
  plans,
  ease: easeOf,
  cuts: { scorpion: [0.511, 0.735] },
  nodesPerDeal: 30_000,
};
