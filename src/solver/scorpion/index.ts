import LEARNING from '../../../assets/weights/scorpion.json';
import { Planner } from '../player/planner';
import type { Solver } from '../solver';
import { easeOf } from './ease';
import { search } from './search';
import { tactics } from './tactics';

export const solver: Solver = {
  search,
  player: new Planner(() => tactics, LEARNING),
  ease: easeOf,
  cuts: { scorpion: [0.511, 0.735] },
  nodesPerDeal: 30_000,
};
