import type { Plan } from '../../../engine/advice';
import type { Position } from '../../../engine/position';
import { countUnknown, type KnownPosition } from '../../../engine/position';
import { COLUMN_COUNT } from '../../../variants/yukon/rules';
import { MOST_MOVES } from '../../search/board';
import { BucketQueue, NO_NODE } from '../../search/bucket-queue';
import { KeySet } from '../../search/key-set';
import { ROOT } from '../../search/move-tree';
import { solve } from '../../solve';
import { YukonBoard } from '../board';
import { DeadEndTest } from '../dead-end-test';
import { safeMove } from '../moves';
import { NO_MOVE, turnsUp, unpackMove } from '../packed-move';
import { search } from '../search';
import { CARDS } from '../tables';
import { SearchTree } from './search-tree';
import { isNew, listUsefulMoves } from './useful-moves';

export interface Route {
  /** Missing if none was found. */
  readonly moves?: Plan;
  /** Proved: there is none to find. */
  readonly isImpossible: boolean;
  readonly nodes: number;
}

const MISFIT_COST = 3;

/** Some way, however long, to the next turn-up; or to the win once every card is face up. */
export function findRoute(position: KnownPosition, nodes: number): Route {
  return countUnknown(position) > 0 ? routeToTurnUp(new YukonBoard(position), nodes) : routeToWin(position, nodes);
}

function routeToWin(position: KnownPosition, limit: number): Route {
  const { verdict, line, nodes } = solve({ search }, position as Position, { nodes: limit });
  return { moves: verdict === 'winnable' ? line : undefined, isImpossible: verdict === 'lost', nodes };
}

const moves = new Int32Array(MOST_MOVES);

/** Best first, by tidiness: a table in good order has room to get at the last face-down cards. */
function routeToTurnUp(board: YukonBoard, limit: number): Route {
  const tree = new SearchTree(board);
  const queue = new BucketQueue();
  const seen = new KeySet();
  const test = new DeadEndTest(board);
  const lengths = [0];
  for (let node = ROOT; node !== NO_NODE; node = queue.pop()) {
    if (seen.size >= limit) return { isImpossible: false, nodes: seen.size };
    tree.visit(node);
    test.run();
    if (!test.mayTurnUp) continue;
    const safe = safeMove(board);
    for (const move of safe === NO_MOVE ? moves.subarray(0, listUsefulMoves(board, moves)) : [safe]) {
      if (turnsUp(move))
        return { moves: [...tree.pathTo(node), move].map(unpackMove), isImpossible: false, nodes: seen.size };
      board.make(move);
      if (isNew(board, seen)) {
        const next = tree.add(node, move);
        lengths[next] = lengths[node]! + 1;
        queue.push(next, lengths[next]! + MISFIT_COST * countMisfits(board) + CARDS - board.onFoundations);
      }
      tree.visit(node);
    }
  }
  return { isImpossible: true, nodes: seen.size };
}

/** Face-up cards that no move could have put where they lie. Only the deal makes these, so they only get fewer. */
function countMisfits(board: YukonBoard): number {
  let count = 0;
  for (let column = 0; column < COLUMN_COUNT; column++) {
    for (let card = board.tops[column]!; card < CARDS; card = board.under[card]!) {
      if (board.isMisfit(card)) count++;
    }
  }
  return count;
}
