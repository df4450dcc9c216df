import type { Plan } from '../../engine/advice';
import type { KnownPosition } from '../../engine/position';
import type { PackedMove } from '../search/board';
import { BreadthFirst } from '../search/breadth-first';
import { DepthFirst } from '../search/depth-first';
import type { StockBoard } from './board';
import { listAllMoves, listMoves } from './moves';
import { banks } from './packed';

// A step is progress that can never be taken back, such as a card leaving the stock, so steps cannot go in a circle.

const USUAL_NODES = 200;
const MOST_NODES = 20_000;
const MOST_STEPS = 16;
const MOST_WINNING_STEPS = 3;
const NODES_PER_STEP = 4000;

interface Found {
  readonly paths: readonly PackedMove[][];
  /** Whether there are no others. */
  readonly isComplete: boolean;
}

/** Once no card is hidden the solver is not peeking. These are steps after which it wins, the shortest first. */
export function winningSteps(board: StockBoard, position: KnownPosition): Plan[] {
  const start = board.state.slice();
  const plans: Plan[] = [];
  for (const path of findSteps(board, MOST_NODES).paths) {
    for (const move of path) board.make(move);
    const wins = new DepthFirst(board, { listMoves }).run(NODES_PER_STEP) === 'found';
    board.state.set(start);
    const plan = wins && board.spellAll(path, position);
    if (plan && plans.push(plan) === MOST_WINNING_STEPS) break;
  }
  return plans;
}

/** For a game that looks lost: any step, or else the way to bank the most cards. */
export function* wayOut(
  board: StockBoard,
  position: KnownPosition,
  nodes: number,
): Generator<void, Plan | 'stuck' | undefined> {
  let found = findSteps(board, nodes);
  yield;
  if (found.paths.length === 0 && found.isComplete) found = findMostBanked(board, nodes);
  for (const path of found.paths) {
    const plan = board.spellAll(path, position);
    if (plan) return plan;
  }
  return found.paths.length === 0 && found.isComplete ? 'stuck' : undefined;
}

/** Among those of one length, banking comes first. */
function findSteps(board: StockBoard, nodes: number): Found {
  const countLeft = (): number => board.hiddenCount + board.stock.size - (board.takesBack ? 0 : board.bankedCount);
  const left = countLeft();
  const { paths, isComplete } = findPaths(board, nodes, () => countLeft() < left || board.isWon());
  const lengthOf = (path: PackedMove[]): number => path.length - Number(banks(path.at(-1)!)) / 2;
  return { paths: [...paths].sort((a, b) => lengthOf(a) - lengthOf(b)).slice(0, MOST_STEPS), isComplete };
}

function findMostBanked(board: StockBoard, nodes: number): Found {
  const { bankedCount } = board;
  let most = bankedCount;
  const none = findPaths(board, nodes, () => {
    most = Math.max(most, board.bankedCount);
    return false;
  });
  return most > bankedCount ? findPaths(board, nodes, () => board.bankedCount === most) : none;
}

function findPaths(board: StockBoard, nodes: number, isGoal: () => boolean): Found {
  const search = new BreadthFirst(board, { listMoves: listAllMoves, isGoal });
  const paths = search.nearestGoals(USUAL_NODES, nodes);
  return { paths, isComplete: search.status === 'exhausted' };
}
