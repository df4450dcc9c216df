import type { KnownPosition } from '../../engine/position';
import { withoutWhatCanWait } from '../player/postpone';
import type { Tactics } from '../player/tactics';
import type { PackedMove } from '../search/board';
import type { StockBoard } from './board';
import { describe, space } from './features';
import { listMoves } from './moves';
import { wayOut, winningSteps } from './steps';

/** Hints know the order of the stock, which one pass shows. A plan is a way to the next turn-up, within about so many nodes. */
export function tacticsFor(boardOf: (position: KnownPosition) => StockBoard, nodes: number): Tactics<StockBoard> {
  return {
    boardOf,
    listMoves: (board, moves) => (board.hiddenCount > 0 ? listMoves(board, moves) : 0),
    standingFrom(board) {
      const { hiddenCount } = board;
      return () => (board.hiddenCount < hiddenCount ? 'goal' : 'on-the-way');
    },
    planOf(board, position, path) {
      const needed = withoutWhatCanWait(path, (order) => offsetAfter(board, order));
      return board.spellAll(needed, position);
    },
    space,
    describe,
    order: 'breadth-first',
    effort: { nodes, mostNodes: 20_000 },
    trainingEffort: { nodes: 120, mostNodes: 3000 },
    moveCost: 0.008,
    winningPlans: (position) => winningSteps(boardOf(position), position),
    wayOut: (position, most) => wayOut(boardOf(position), position, most),
    losesByWayOut: true,
  };
}

/** The same moves in another order end in the same position if they leave the stock alike. Nothing, if one is illegal. */
function offsetAfter(board: StockBoard, path: readonly PackedMove[]): number | undefined {
  const before = board.state.slice();
  const offset = path.every((move) => board.makeIfAllowed(move)) ? board.stock.offset : undefined;
  board.state.set(before);
  return offset;
}
