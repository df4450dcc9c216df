import type { Position } from '../../engine/position';
import { Beam } from '../search/beam';
import { BestFirst } from '../search/best-first';
import { Portfolio } from '../search/portfolio';
import type { Search } from '../solver';
import { DEAL } from '../whole-runs/packed-move';
import { COLUMNS, SpiderBoard } from './board';
import { Disorder, kindOf, WEIGHTS } from './disorder';
import { listHopefulMoves } from './hopeful-moves';
import { listLikelyMovesAndDeal } from './moves';
import { replay } from './replay';

const FIRST_WIDTH = 24;
/** A wider beam would not fit in memory. */
const GREATEST_WIDTH = 1000;
const PATIENCE = 10;
const TURN = 4000;

const disorder = new Disorder(WEIGHTS);

/** Ever wider beams look for a win, while a search of every move looks for the proof of a loss. */
export function search(position: Position): Search {
  const board = new SpiderBoard(position);
  // With more rows to come, there are nearly always too many positions to see them all.
  const isLate = board.stockSize <= 2 * COLUMNS;
  return new Portfolio(position, [
    { start: (attempt) => beam(board, attempt), proves: 'wins', turn: TURN, lifetime: () => Infinity },
    { start: () => fullSearch(board), proves: 'both', turn: isLate ? TURN : TURN / 10 },
  ]);
}

function beam(board: SpiderBoard, attempt: number): Beam<SpiderBoard> {
  return new Beam(board, {
    listMoves: listLikelyMovesAndDeal,
    replay,
    width: Math.min(FIRST_WIDTH * 2 ** attempt, GREATEST_WIDTH + attempt),
    patience: PATIENCE,
    score: () => disorder.of(board),
    costOf: (move) => disorder.ofMove(move),
    kindOf,
    endsStage: (move) => move === DEAL,
  });
}

function fullSearch(board: SpiderBoard): BestFirst<SpiderBoard> {
  const listMoves = listHopefulMoves(board, 'win');
  return new BestFirst(board, { listMoves, replay, score: () => disorder.of(board), moveCost: WEIGHTS.move });
}
