import type { Plan } from '../../engine/advice';
import { FOUNDATION } from '../../engine/move';
import type { KnownPosition } from '../../engine/position';
import type { PackedMove } from '../search/board';
import { BreadthFirst } from '../search/breadth-first';
import type { Searcher } from '../search/searcher';
import { FreeCellBoard } from './board';
import { listMoves } from './moves';
import { FIRST_FACE, fits, HOME } from './packed-move';
import { sprint } from './search';

// Nothing is hidden, so a hint can solve the game. But a fresh solution after every move may undo the move before.
// Hints therefore head for a commitment: a move that banks a card, or takes one off a card that it does not fit. No
// move undoes one, and each is judged by its own position alone, so the best stays the best as it comes nearer.

type Path = readonly PackedMove[];

/** Commitments within so many moves are compared by the length of the win that follows. */
const NEAR = 2;
const QUICK_NODES = 250;
/** The budgets of the sprints that are tried in turn, for a commitment and for the position itself. */
const PATIENT_NODES = [400, 400, 800, 800, 2000, 2000];
const THOROUGH_NODES = [...PATIENT_NODES, 8000, 8000, 30_000, 100_000];
/** There can be thousands, and every one may be lost. */
const MOST_COMMITMENTS = 40;
const MOST_NODES = 150_000;

export function* plans(position: KnownPosition): Generator<Plan, boolean> {
  const board = new FreeCellBoard(position);
  const planOf = (path: Path): Plan => {
    const line = board.spellAll(path, position);
    return line.slice(0, line.findIndex(({ to }) => to === FOUNDATION) + 1);
  };
  const own = sprintInTurn(board, THOROUGH_NODES);
  if (own.status === 'found') {
    for (const path of waysToWin(board) ?? [own.path]) yield planOf(path);
    return false;
  }
  const banks = nearestBank(board);
  for (const path of banks.goals(MOST_NODES)) yield planOf(path);
  return banks.status === 'exhausted';
}

/** The shortest first. Failing any that is near and quick to find, the nearest that wins. */
function waysToWin(board: FreeCellBoard): Path[] | undefined {
  const ways: Path[] = [];
  for (const path of commitments(board, NEAR)) {
    const search = sprint(board);
    if (search.run(QUICK_NODES) === 'found') ways.push([...path, ...search.path]);
  }
  if (ways.length > 0) return ways.sort((a, b) => a.length - b.length);

  let tried = 0;
  for (const path of commitments(board, Infinity)) {
    const search = sprintInTurn(board, PATIENT_NODES);
    if (search.status === 'found') return [[...path, ...search.path]];
    if (++tried === MOST_COMMITMENTS) break;
  }
  return undefined;
}

/** The paths to commitments, the nearest first. While one is yielded, the board stands at its end. */
function* commitments(board: FreeCellBoard, mostMoves: number): Generator<Path> {
  const start = board.state.slice();
  const before = countUncommitted(board);
  const search = new BreadthFirst(board, { listMoves, isGoal: () => countUncommitted(board) < before });
  try {
    for (const path of search.goals(MOST_NODES)) {
      if (path.length > mostMoves) return;
      for (const move of path) board.make(move);
      yield path;
    }
  } finally {
    board.state.set(start);
  }
}

/** The cards that are not up, and again those on a card that they do not fit. No move adds to it. */
function countUncommitted({ under, free }: FreeCellBoard): number {
  return under.reduce((count, host, card) => count + Number(host >= FIRST_FACE && !fits(card, host)), free[HOME]!);
}

function sprintInTurn(board: FreeCellBoard, budgets: readonly number[]): Searcher {
  for (let attempt = 0; ; attempt++) {
    const search = sprint(board, attempt);
    if (search.run(budgets[attempt]!) !== 'searching' || attempt === budgets.length - 1) return search;
  }
}

function nearestBank(board: FreeCellBoard): Searcher {
  const left = board.free[HOME]!;
  return new BreadthFirst(board, { listMoves, isGoal: () => board.free[HOME]! < left });
}
