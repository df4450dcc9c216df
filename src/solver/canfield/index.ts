import LEARNING from '../../../assets/weights/canfield.json' with { type: 'json' };
import { replay } from '../endless-stock/replay';
import { searchesOf } from '../endless-stock/searches';
import { tacticsFor } from '../endless-stock/tactics';
import { Planner } from '../player/planner';
import type { PackedMove } from '../search/board';
import { Portfolio } from '../search/portfolio';
import { shorten } from '../search/shorten';
import type { Solver } from '../solver';
import { CanfieldBoard } from './board';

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
  player: new Planner(
    () => tacticsFor((position) => new CanfieldBoard(position), 800),
    () => LEARNING,
  ),
  nodesPerDeal: 30_000,
};
