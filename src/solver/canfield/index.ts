import { easeOf } from '../endless-stock/ease';
import { plansFor } from '../endless-stock/hints/plans';
import { replay } from '../endless-stock/replay';
import { searchesOf } from '../endless-stock/searches';
import type { PackedMove } from '../search/board';
import { Portfolio } from '../search/portfolio';
import { shorten } from '../search/shorten';
import type { Solver } from '../solver';
import { CanfieldBoard } from './board';
import WEIGHTS from './weights.json';

export const solver: Solver = {
  search(position) {
    const board = new CanfieldBoard(position);
    // A run of 26 cards comes round to its own start, so the host that the board counts on can be that run's own end.
    const confirms = (path: readonly PackedMove[]): boolean =>
      board.spellAll(shorten(board, replay, path), position) !== undefined;
    return new Portfolio(
      position,
      searchesOf(board).map((member) => ({ ...member, confirms })),
    );
  },
  plans: (position) => plansFor(new CanfieldBoard(position), position, WEIGHTS),
  ease: (start) => easeOf(new CanfieldBoard(start)),
  cuts: { canfield: [0.514, 0.619] },
  nodesPerDeal: 30_000,
};
