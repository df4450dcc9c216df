import LEARNING from '../../../assets/weights/yukon.json';
import { Planner } from '../player/planner';
import type { Solver } from '../solver';
import { easeOf } from './ease';
import { findKnot } from './knot';
import { search } from './search';
import { tacticsOf } from './tactics';

export const solver: Solver = {
  search,
  player: new Planner(tacticsOf, LEARNING),
  knot: findKnot,
  ease: easeOf,
  cuts: {
    yukon: [0.387, 0.528],
    russian: [0.479, 0.757],
    roslin: [0.659, 0.742],
    alaska: [0.249, 0.362],
    moosehide: [0.591, 0.708],
    ukrainian: [0.46, 0.665],
    brisbane: [0.668, 0.772],
  },
  nodesPerDeal: 30_000,
};
