import type { Plan } from '../../engine/advice';
import { KING, SUITS } from '../../engine/card';
import { countUnknown, type KnownPosition, type Position } from '../../engine/position';
import { applyMoves } from '../../engine/rules';
import { COLUMN_COUNT } from '../../variants/yukon/rules';
import { nearestProgress } from '../player/way-out';
import { BestFirst } from '../search/best-first';
import { BreadthFirst } from '../search/breadth-first';
import { spellPath } from '../search/paths';
import { solve } from '../solve';
import { YukonBoard } from './board';
import { DeadEndTest } from './dead-end-test';
import { isSafe, listUsefulMoves } from './moves';
import { search } from './search';
import { CARDS } from './tables';

const NODES_PER_ROUTE = 4000;
/** One more start is tried for so many nodes of the budget. */
const NODES_PER_START = 2000;
const MOST_NODES = 10_000;
const MISFIT_COST = 3;

/** Some way, however long. `none` is proved. */
type Route = Plan | 'none' | undefined;

/**
 * A plan to the next turn-up where that is far off, or to the win once every card is face up.
 *
 * A route is found greedily, so one move along it the next search may choose another, and lead straight back. The plan
 * therefore starts by the shortest way to an irreversible move that still leaves a route. That way gets shorter with each
 * move, and a game has only so many irreversible moves.
 */
export function longPlan(position: KnownPosition, budget = 30_000): Plan | undefined {
  const nodes = Math.min(2 * budget, NODES_PER_ROUTE);
  const board = new YukonBoard(position);
  const { misfits, faceDown } = board;
  const gone = countGone(board);
  const isGoal = (): boolean => board.misfits !== misfits || countGone(board) > gone;
  let tried = 0;
  for (const path of new BreadthFirst(board, { listMoves: listUsefulMoves, isGoal }).goals(MOST_NODES)) {
    const start = spellPath(board, position, path);
    const next = applyMoves(position, start);
    const route = new YukonBoard(next).faceDown < faceDown ? [] : routeFrom(next, nodes);
    if (route && route !== 'none') return [...start, ...route];
    if (tried === 0 && routeFrom(position, nodes) === 'none') break;
    if (++tried > budget / NODES_PER_START) break;
  }
  return undefined;
}

/** A far turn-up, or else the most cards onto the foundations. Fewer would do, but the next hint might take one back. */
export function* wayOut(position: KnownPosition, nodes: number): Generator<void, Plan | 'stuck' | undefined> {
  const board = new YukonBoard(position);
  const test = new DeadEndTest(board);
  test.run();
  if (!test.mayTurnUp && test.banked === 0) return 'stuck';
  const plan = test.mayTurnUp ? longPlan(position, nodes) : undefined;
  if (plan) return plan;
  yield;

  const { faceDown, onFoundations } = board;
  let most = onFoundations + 1;
  const noteMost = (): boolean => {
    most = Math.max(most, board.onFoundations);
    return board.faceDown < faceDown;
  };
  const limit = Math.min(nodes, MOST_NODES);
  const [turnUp] = new BreadthFirst(board, { listMoves: listUsefulMoves, isGoal: noteMost }).nearestGoals(0, limit);
  if (turnUp) return spellPath(board, position, turnUp);
  const isGoal = (): boolean => board.faceDown < faceDown || board.onFoundations >= most;
  return yield* nearestProgress(board, position, { listMoves: listUsefulMoves, isGoal }, nodes);
}

/** The cards that have gone up for good. */
function countGone(board: YukonBoard): number {
  if (!board.tables.takeBack) return board.onFoundations;
  let count = 0;
  for (let suit = 0; suit < SUITS.length; suit++) {
    let rank = board.foundations[suit]!;
    while (rank > 0 && !isSafe(board, suit * KING + rank - 1)) rank--;
    count += rank;
  }
  return count;
}

function routeFrom(position: KnownPosition, nodes: number): Route {
  if (countUnknown(position) > 0) return routeToTurnUp(position, nodes);
  const { verdict, line } = solve({ search }, position as Position, { nodes });
  return { winnable: line, lost: 'none' as const, unknown: undefined }[verdict];
}

/** Best first, by tidiness: a table in good order has room to get at the last face-down cards. */
function routeToTurnUp(position: KnownPosition, nodes: number): Route {
  const board = new YukonBoard(position);
  const { faceDown } = board;
  const test = new DeadEndTest(board);
  const isGoal = (): boolean => board.faceDown < faceDown;
  // Shuffling seldom changes the test's answer.
  const passed = new Set<number>();
  const searcher = new BestFirst(board, {
    listMoves(_, moves) {
      const key = board.misfits + board.onFoundations;
      if (!passed.has(key)) {
        test.run();
        if (!test.mayTurnUp) return 0;
        passed.add(key);
      }
      return listUsefulMoves(board, moves);
    },
    isGoal,
    score: () => (isGoal() ? 0 : MISFIT_COST * countMisfits(board) + CARDS - board.onFoundations),
    moveCost: 1,
  });
  const status = searcher.run(nodes);
  if (status === 'found') return spellPath(board, position, searcher.path);
  return status === 'exhausted' ? 'none' : undefined;
}

function countMisfits(board: YukonBoard): number {
  let count = 0;
  for (let column = 0; column < COLUMN_COUNT; column++) {
    for (let card = board.tops[column]!; card < CARDS; card = board.under[card]!) if (board.isMisfit(card)) count++;
  }
  return count;
}
