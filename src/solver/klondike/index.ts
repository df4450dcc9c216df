import { easeOf } from '../endless-stock/ease';
import { plansFor } from '../endless-stock/hints/plans';
import { searchesOf } from '../endless-stock/searches';
import { DepthFirst } from '../search/depth-first';
import { Portfolio } from '../search/portfolio';
import type { Solver } from '../solver';
import { KlondikeBoard } from './board';
import { RELAXED_GAME } from './relaxed';
import WEIGHTS from './weights.json';

export const solver: Solver = {
  search(position) {
    const board = new KlondikeBoard(position);
    return new Portfolio(position, [
      { proves: 'losses', turn: 500, start: () => new DepthFirst(board, RELAXED_GAME) },
      ...searchesOf(board),
    ]);
  },
  plans: (position) => plansFor(new KlondikeBoard(position), position, WEIGHTS),
  ease: (start) => easeOf(new KlondikeBoard(start)),
  cuts: { klondike: [0.611, 0.878], 'klondike-3': [0.47, 0.611] },
  nodesPerDeal: 30_000,
};
