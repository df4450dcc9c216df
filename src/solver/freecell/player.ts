import type { Plan } from '../../engine/advice';
import { FOUNDATION } from '../../engine/move';
import type { KnownPosition } from '../../engine/position';
import type { Player, Sliced } from '../player/player';
import { nearestProgress } from '../player/way-out';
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
const NODES_PER_SLICE = 2000;
/** Where the solver can neither win nor prove the loss, hints seldom win. */
const SLIM_CHANCE = 0.01;
const SPRINTS_FOR_EASE = 12;

export const player: Player = {
  *think(position, mostPlans) {
    const board = new FreeCellBoard(position);
    const own = yield* sprintInTurn(board, THOROUGH_NODES);
    if (own.status === 'found') {
      const paths = (yield* waysToWin(board)) ?? [own.path];
      return { plans: paths.slice(0, mostPlans).map((path) => planOf(board, position, path)), stuck: false, chance: 1 };
    }
    const left = board.free[HOME]!;
    const plan = yield* nearestProgress(
      board,
      position,
      { listMoves, isGoal: () => board.free[HOME]! < left },
      MOST_NODES,
    );
    if (!plan || plan === 'stuck') return { plans: [], stuck: plan === 'stuck', chance: 0 };
    return { plans: [toFirstCardUp(plan)], stuck: false, chance: own.status === 'exhausted' ? 0 : SLIM_CHANCE };
  },

  chanceOfShowing() {
    throw new Error('No card of FreeCell is unknown.');
  },

  /** The less that sprints with unlike weights must search, the easier the deal. */
  *ease(start) {
    const board = new FreeCellBoard(start);
    let total = 0;
    for (let attempt = 0; attempt < SPRINTS_FOR_EASE; attempt++) {
      yield;
      const search = sprint(board, attempt);
      search.run(NODES_PER_SLICE);
      total += 1 / Math.sqrt(search.nodes);
    }
    return total / SPRINTS_FOR_EASE;
  },
};

function planOf(board: FreeCellBoard, position: KnownPosition, path: Path): Plan {
  return toFirstCardUp(board.spellAll(path, position));
}

function toFirstCardUp(line: Plan): Plan {
  return line.slice(0, line.findIndex(({ to }) => to === FOUNDATION) + 1);
}

/** The shortest first. Failing any that is near and quick to find, the nearest that wins. */
function* waysToWin(board: FreeCellBoard): Sliced<Path[] | undefined> {
  const ways: Path[] = [];
  for (const path of commitments(board, NEAR)) {
    yield;
    const search = sprint(board);
    if (search.run(QUICK_NODES) === 'found') ways.push([...path, ...search.path]);
  }
  if (ways.length > 0) return ways.sort((a, b) => a.length - b.length);

  let tried = 0;
  for (const path of commitments(board, Infinity)) {
    const search = yield* sprintInTurn(board, PATIENT_NODES);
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

function* sprintInTurn(board: FreeCellBoard, budgets: readonly number[]): Sliced<Searcher> {
  for (let attempt = 0; ; attempt++) {
    const search = sprint(board, attempt);
    const budget = budgets[attempt]!;
    while (search.nodes < budget && search.run(Math.min(budget - search.nodes, NODES_PER_SLICE)) === 'searching') yield;
    if (search.status !== 'searching' || attempt === budgets.length - 1) return search;
  }
}
