import PROVED from '../../../assets/proved-deals/spider.json' with { type: 'json' };
import SUITS from '../../../assets/weights/spider.json' with { type: 'json' };
import ONE_SUIT from '../../../assets/weights/spider-1.json' with { type: 'json' };
import { Planner } from '../player/planner';
import type { Solver } from '../solver';
import { search } from './search';
import { tacticsOf } from './tactics';

export const solver: Solver = {
  search,
  player: new Planner(tacticsOf, ({ id }) => (id === 'spider-1' ? ONE_SUIT : SUITS)),
  nodesPerDeal: 30_000,
  provedDeals: PROVED,
};
