import { DECK } from '../../engine/card';
import { BestFirst } from '../search/best-first';
import type { PackedMove } from '../search/board';
import { DepthFirst } from '../search/depth-first';
import type { Member } from '../search/portfolio';
import { RepeatCounter, varyWeights } from '../search/variety';
import type { StockBoard } from './board';
import { listMoves } from './moves';
import { replay } from './replay';

/** What counts against a position. Draws are counted only to keep lines short. */
const WEIGHTS = { hidden: 16, unbanked: 4, inStock: 2, repeat: 2, draw: 1 };
const WEIGHT_SPREAD = 3;
const BEAM_WIDTH = 20;

/** The searches that take turns at a position. */
export function searchesOf(board: StockBoard): Member[] {
  return [sprints(board), beam(board), exhaustion(board)];
}

/** Best first, started afresh with other weights whenever it has gone on too long. It finds most wins at once. */
export function sprints(board: StockBoard): Member {
  return {
    proves: 'wins',
    turn: 1000,
    lifetime: (attempt) => 2000 + 200 * attempt,
    start: (attempt) => new BestFirst(board, { listMoves, replay, score: scorer(attempt) }),
  };
}

/** Keeps returning to every stage of the game, and so finds the wins that hang on an early, unlikely move. */
function beam(board: StockBoard): Member {
  const { hiddenCount } = board;
  const stages = { stageOf: () => hiddenCount - board.hiddenCount, width: () => BEAM_WIDTH };
  return {
    proves: 'wins',
    turn: 1000,
    start: () => new BestFirst(board, { listMoves, replay, score: scorer(0), beam: stages }),
  };
}

/** Visits every position, in little memory. */
function exhaustion(board: StockBoard): Member {
  return { proves: 'both', turn: 6000, start: () => new DepthFirst(board, { listMoves, replay }) };
}

function scorer(attempt: number): (board: StockBoard, move: PackedMove) => number {
  const { hidden, unbanked, inStock, repeat, draw } = varyWeights(WEIGHTS, attempt, WEIGHT_SPREAD);
  const repeats = new RepeatCounter();
  return ({ hiddenCount, bankedCount, stock }, move) =>
    hidden * hiddenCount +
    unbanked * (DECK.length - bankedCount) +
    inStock * stock.size +
    draw * stock.lastDraws +
    repeat * repeats.count(move, hiddenCount * DECK.length + bankedCount);
}
