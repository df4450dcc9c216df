import type { Plan } from '../../../engine/advice';
import type { Position } from '../../../engine/position';
import { countUnknown, type KnownPosition } from '../../../engine/position';
import { KeySet } from '../../search/key-set';
import { solve } from '../../solve';
import { Board } from '../board';
import { MOST_MOVES, safeMove } from '../moves';
import { NO_MOVE, turnsUp, unpackMove } from '../packed-move';
import { Portfolio } from '../portfolio';
import { NO_NODE, ROOT, SearchTree } from '../search-tree';
import { CARDS } from '../tables';
import { countMisfits, listUsefulMoves } from './progress';
import { reachOf } from './reach';

export interface Route {
  /** Missing if none was found. */
  readonly moves?: Plan;
  /** Proved: there is none to find. */
  readonly isBarred: boolean;
  readonly nodes: number;
}

const MISFIT_COST = 3;

/** Some way, however long, to the next turn-up; or to the win once every card is face up. */
export function findRoute(position: KnownPosition, nodes: number): Route {
  return countUnknown(position) > 0 ? routeToTurnUp(new Board(position), nodes) : routeToWin(position, nodes);
}

function routeToWin(position: KnownPosition, limit: number): Route {
  const { verdict, line, nodes } = solve({ search: (start) => new Portfolio(start) }, position as Position, {
    nodes: limit,
  });
  return { moves: verdict === 'winnable' ? line : undefined, isBarred: verdict === 'lost', nodes };
}

const moves = new Uint16Array(MOST_MOVES);

/** Best first, by tidiness: a table in good order has room to get at the last face-down cards. */
function routeToTurnUp(board: Board, limit: number): Route {
  const tree = new SearchTree(board);
  const seen = new KeySet();
  const lengths = [0];
  for (let node = ROOT; node !== NO_NODE; node = tree.dequeue()) {
    if (seen.size >= limit) return { isBarred: false, nodes: seen.size };
    tree.visit(node);
    if (!reachOf(board).turnsUp) continue;
    const safe = safeMove(board);
    for (const move of safe === NO_MOVE ? moves.subarray(0, listUsefulMoves(board, moves)) : [safe]) {
      if (turnsUp(move))
        return { moves: [...tree.lineTo(node), move].map(unpackMove), isBarred: false, nodes: seen.size };
      board.make(move);
      if (seen.add(board.hashLow, board.hashHigh)) {
        const next = tree.add(node, move);
        lengths[next] = lengths[node]! + 1;
        tree.enqueue(next, lengths[next]! + MISFIT_COST * countMisfits(board) + CARDS - board.onFoundations);
      }
      board.unmake(move);
    }
  }
  return { isBarred: true, nodes: seen.size };
}
