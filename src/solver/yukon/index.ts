import ALASKA from '../../../assets/weights/alaska.json' with { type: 'json' };
import RUSSIAN from '../../../assets/weights/russian.json' with { type: 'json' };
import YUKON from '../../../assets/weights/yukon.json' with { type: 'json' };
import type { Variant } from '../../engine/variant';
import { type Learning, Planner } from '../player/planner';
import type { Solver } from '../solver';
import { findKnot } from './knot';
import { search } from './search';
import { tablesOf } from './tables';
import { tacticsOf } from './tactics';

/** Building both ways, and having but one host for a card, each call for other play. */
function learningOf({ id }: Variant): Learning {
  const { isTwoWay, mostHosts } = tablesOf(id);
  if (isTwoWay) return ALASKA;
  return mostHosts === 1 ? RUSSIAN : YUKON;
}

export const solver: Solver = {
  search,
  player: new Planner(tacticsOf, learningOf),
  knot: findKnot,
  nodesPerDeal: 30_000,
};
