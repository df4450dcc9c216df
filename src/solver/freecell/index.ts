import type { Solver } from '../solver';
import { player } from './player';
import { search } from './search';

export const solver: Solver = { search, player, nodesPerDeal: 30_000 };
