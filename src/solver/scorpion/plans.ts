import type { Plan } from '../../engine/advice';
import type { KnownPosition } from '../../engine/position';
import type { PackedMove } from '../search/board';
import { spellPath } from '../search/paths';
import { WholeRunsBoard } from '../whole-runs/board';
import { DEAL } from '../whole-runs/packed-move';
import { waysToProgress } from '../whole-runs/progress';
import { isDeadEnd } from './dead-end-test';
import { guessesAt } from './guesses';
import { listMoves } from './moves';
import { searchForWin } from './search';

type Path = readonly PackedMove[];

const NEAR_NODES = 2000;
const FAR_NODES = 30_000;
const MOST_WAYS = 20;
const MOST_DEALS = 30;
const FINALISTS = 6;
const NODES_PER_GUESS = 150;

/**
 * Ways to progress, ranked by how many guesses at the unknown cards they leave winnable, and then by length.
 * No move of Scorpion can be undone, so hints cannot circle.
 */
export function* plans(position: KnownPosition): Generator<Plan, boolean> {
  const board = new WholeRunsBoard(position);
  // With every card known, the solver is not peeking.
  const solved = board.unknown.length === 0 ? searchForWin(board) : undefined;
  if (solved?.run(FAR_NODES) === 'found') yield spellPath(board, position, solved.path);

  const ways = [...waysToProgress(board, listMoves, NEAR_NODES)];
  if (ways.length === 0) {
    const far = waysToProgress(board, listMoves, FAR_NODES).next();
    if (far.done) return far.value;
    ways.push(far.value);
  }
  for (const way of ways.length > 1 ? bestOf(ways, guessesAt(position)) : ways) yield spellPath(board, position, way);
  return false;
}

/** The dead-end test is quick but misses some losses, so it picks the few ways that are worth a search. */
function bestOf(ways: readonly Path[], guesses: readonly WholeRunsBoard[]): Path[] {
  // Every position offers the deal, so those ways would crowd out the others.
  const deals = ways.filter((way) => way.at(-1) === DEAL);
  const others = ways.filter((way) => way.at(-1) !== DEAL);
  const sample = [...thinOut(others, MOST_WAYS), ...thinOut(deals, MOST_DEALS)];
  const ranked = rank(sample, guesses, (board) => !isDeadEnd(board));
  const isAlike = (a: Path, b: Path): boolean => a[0] === b[0] && a.at(-1) === b.at(-1);
  const finalists = ranked.filter((way) => ranked.find((other) => isAlike(way, other)) === way).slice(0, FINALISTS);
  return rank(finalists, guesses, (board) => searchForWin(board).run(NODES_PER_GUESS) === 'found');
}

/** At most so many, taken from the whole list but more thickly from its start. */
function thinOut(ways: readonly Path[], count: number): readonly Path[] {
  const spare = ways.length - count;
  if (spare <= 0) return ways;
  return Array.from({ length: count }, (_, at) => ways[at + Math.floor(spare * (at / (count - 1)) ** 2)]!);
}

/** By how many guesses pass the test at the end of each way. Equals keep their order. */
function rank(
  ways: readonly Path[],
  guesses: readonly WholeRunsBoard[],
  test: (board: WholeRunsBoard) => boolean,
): Path[] {
  const passes = (way: Path, board: WholeRunsBoard): boolean => {
    const start = board.state.slice();
    for (const move of way) board.make(move);
    const hasPassed = test(board);
    board.state.set(start);
    return hasPassed;
  };
  const scored = ways.map((way) => ({ way, score: guesses.filter((board) => passes(way, board)).length }));
  return scored.sort((a, b) => b.score - a.score).map(({ way }) => way);
}
