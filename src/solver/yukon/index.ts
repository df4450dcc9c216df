import LEARNING from '../../../assets/weights/yukon.json' with { type: 'json' };
import { Planner } from '../player/planner';
import type { Solver } from '../solver';
import { findKnot } from './knot';
import { search } from './search';
import { tacticsOf } from './tactics';

export const solver: Solver = {
  search,
  player: new Planner(tacticsOf, LEARNING),
  knot: findKnot,
  nodesPerDeal: 30_000,
};
