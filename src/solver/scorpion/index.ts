import LEARNING from '../../../assets/weights/scorpion.json' with { type: 'json' };
import { Planner } from '../player/planner';
import type { Solver } from '../solver';
import { search } from './search';
import { tactics } from './tactics';

export const solver: Solver = {
  search,
  player: new Planner(
    () => tactics,
    () => LEARNING,
  ),
  nodesPerDeal: 30_000,
};
