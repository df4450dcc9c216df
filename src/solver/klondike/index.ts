import LEARNING from '../../../assets/weights/klondike.json' with { type: 'json' };
import type { Variant } from '../../engine/variant';
import { tacticsFor } from '../endless-stock/tactics';
import { Planner } from '../player/planner';
import type { Tactics } from '../player/tactics';
import type { Solver } from '../solver';
import { KlondikeBoard } from './board';
import { search } from './search';

/** In draw three the order of the moves before a turn-up decides what the stock offers after it, so looking far pays. */
function tacticsOf({ stock }: Variant): Tactics {
  return tacticsFor((position) => new KlondikeBoard(position), stock!.cardsPerDraw === 1 ? 300 : 3000);
}

export const solver: Solver = {
  search,
  player: new Planner(tacticsOf, () => LEARNING),
  nodesPerDeal: 30_000,
};
