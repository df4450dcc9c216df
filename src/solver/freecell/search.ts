import type { AnyPosition } from '../../engine/position';
import { BestFirst } from '../search/best-first';
import { type Member, Portfolio } from '../search/portfolio';
import { RepeatCounter, varyWeights } from '../search/variety';
import { FreeCellBoard, HOME } from './board';
import { disorderOf, WEIGHTS } from './disorder';
import { listMoves } from './moves';

const SPRINT_NODES = 1500;
/** How many times larger or smaller a sprint's weights may be. */
const SPREAD = 4;

/** Tries every move, so it proves a loss as well as a win. */
export function bestFirst(board: FreeCellBoard, attempt = 0): BestFirst<FreeCellBoard> {
  const weights = varyWeights(WEIGHTS, attempt, SPREAD);
  const repeats = new RepeatCounter();
  return new BestFirst(board, {
    listMoves,
    score: (_, move) => disorderOf(board, weights) + weights.repeat * repeats.count(move, board.free[HOME]!),
    moveCost: weights.move,
    lookahead: 1,
  });
}

/** A search that has gone wrong early rarely recovers, so short ones with other weights take every other turn. */
export function search(position: AnyPosition): Portfolio {
  const board = new FreeCellBoard(position);
  const steady: Member = { start: () => bestFirst(board), proves: 'both', turn: SPRINT_NODES };
  const sprints: Member = {
    start: (attempt) => bestFirst(board, attempt + 1),
    proves: 'both',
    turn: SPRINT_NODES,
    lifetime: () => SPRINT_NODES,
  };
  return new Portfolio(position, [steady, sprints]);
}
