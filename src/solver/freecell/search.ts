import type { Move } from '../../engine/move';
import type { AnyPosition } from '../../engine/position';
import { DepthFirst } from '../search/depth-first';
import { LazyBestFirst } from '../search/lazy-best-first';
import { type Member, Portfolio } from '../search/portfolio';
import { RepeatCounter, varyWeights } from '../search/variety';
import { FreeCellBoard } from './board';
import { changeBy, disorderOf, WEIGHTS } from './disorder';
import { listMoves } from './moves';
import { HOME } from './packed-move';

/** The first sprint has so many nodes, and each later one `GROWTH` times the last. */
const SPRINT_NODES = 220;
const GROWTH = 1.15;
/** How many times larger or smaller a later sprint's weights may be. */
const SPREAD = 2;

class Sprint extends LazyBestFirst<FreeCellBoard> {
  /** The cost of a move keeps these paths so direct that shortening them is not worth its time. */
  override line(start: AnyPosition): Move[] {
    return this.board.spellAll(this.path, start);
  }
}

/** Tries every move, so it proves a loss as well as a win. */
export function sprint(board: FreeCellBoard, attempt = 0): Sprint {
  const weights = varyWeights(WEIGHTS, attempt, SPREAD);
  const repeats = new RepeatCounter();
  return new Sprint(board, {
    listMoves,
    score: () => disorderOf(board, weights),
    changeBy: (_, move) => changeBy(board, move, weights) + weights.repeat * repeats.count(move, board.free[HOME]!),
    moveCost: weights.move,
  });
}

/** A search that has gone wrong early rarely recovers, so wins are sought in sprints, each with other weights. */
export function search(position: AnyPosition): Portfolio {
  const board = new FreeCellBoard(position);
  const sprints: Member = {
    start: (attempt) => sprint(board, attempt),
    proves: 'both',
    turn: 400,
    lifetime: (attempt) => SPRINT_NODES * GROWTH ** attempt,
  };
  const proof: Member = {
    start: () => new DepthFirst(board, { listMoves }),
    proves: 'losses',
    turn: 800,
    waits: 20_000,
  };
  return new Portfolio(position, [sprints, proof]);
}
