import PROVED from '../../../assets/proved-deals/forty-thieves.json' with { type: 'json' };
import LEARNING from '../../../assets/weights/forty-thieves.json' with { type: 'json' };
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
  nodesPerDeal: 12_000,
  provedDeals: PROVED,
};
