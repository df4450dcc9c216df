import type { ListMoves } from '../search/board';
import type { SpiderBoard } from './board';
import { kindOf } from './disorder';
import { listAllMoves } from './moves';
import { type Goal, RelaxedGame } from './relaxed-game';

/** Every move, but none where the relaxed game proves the goal out of reach. For one search of one board. */
export function listHopefulMoves(board: SpiderBoard, goal: Goal): ListMoves<SpiderBoard> {
  const relaxed = new RelaxedGame(board, goal);
  // The relaxed game is slow, and shuffling seldom changes its result, so a kind that passes is not tested again.
  const passed = new Set<number>();
  return (_, moves) => {
    if (board.stockSize === 0) {
      const kind = kindOf(board);
      if (!passed.has(kind) && relaxed.isHopeless()) return 0;
      passed.add(kind);
    }
    return listAllMoves(board, moves);
  };
}
