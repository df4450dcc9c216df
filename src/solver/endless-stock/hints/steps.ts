import type { PackedMove } from '../../search/board';
import { BreadthFirst } from '../../search/breadth-first';
import { DepthFirst } from '../../search/depth-first';
import type { StockBoard } from '../board';
import { listAllMoves, listMoves } from '../moves';
import { banks } from '../packed';

const USUAL_NODES = 200;
const MOST_NODES = 20_000;
const MOST_STEPS = 16;
const NODES_PER_STEP = 4000;

interface Found {
  readonly paths: readonly PackedMove[][];
  /** Whether there are no others. */
  readonly isComplete: boolean;
}

/** Once no card is hidden the solver is not peeking. These are the steps after which it wins, the shortest first. */
export function* winningSteps(board: StockBoard): Generator<PackedMove[]> {
  const start = board.state.slice();
  for (const path of findSteps(board).paths) {
    for (const move of path) board.make(move);
    const wins = new DepthFirst(board, { listMoves }).run(NODES_PER_STEP) === 'found';
    board.state.set(start);
    if (wins) yield path;
  }
}

/** For a game that looks lost: any step, or else the way to bank the most cards. */
export function anyProgress(board: StockBoard): Found {
  const steps = findSteps(board);
  if (steps.paths.length > 0 || !steps.isComplete) return steps;
  const { bankedCount } = board;
  let most = bankedCount;
  const { paths, isComplete } = findPaths(board, () => {
    most = Math.max(most, board.bankedCount);
    return false;
  });
  return most > bankedCount ? findPaths(board, () => board.bankedCount === most) : { paths, isComplete };
}

/** A step is progress that can never be taken back. Among those of one length, banking comes first. */
function findSteps(board: StockBoard): Found {
  const countLeft = (): number => board.hiddenCount + board.stock.size - (board.takesBack ? 0 : board.bankedCount);
  const left = countLeft();
  const { paths, isComplete } = findPaths(board, () => countLeft() < left || board.isWon());
  const lengthOf = (path: PackedMove[]): number => path.length - Number(banks(path.at(-1)!)) / 2;
  return { paths: [...paths].sort((a, b) => lengthOf(a) - lengthOf(b)).slice(0, MOST_STEPS), isComplete };
}

function findPaths(board: StockBoard, isGoal: () => boolean): Found {
  const search = new BreadthFirst(board, { listMoves: listAllMoves, isGoal });
  const paths = search.nearestGoals(USUAL_NODES, MOST_NODES);
  return { paths, isComplete: search.status === 'exhausted' };
}
