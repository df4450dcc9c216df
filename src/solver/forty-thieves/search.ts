import type { AnyPosition } from '../../engine/position';
import { BestFirst } from '../search/best-first';
import { DepthFirst } from '../search/depth-first';
import { type Member, Portfolio } from '../search/portfolio';
import { varyWeights } from '../search/variety';
import { FortyThievesBoard } from './board';
import { disorderOf, WEIGHTS } from './disorder';
import { listMoves } from './moves';
import { replay } from './replay';

/** How many positions the first beam expands for each card drawn. Each later one is wider by `WIDENING`. */
const FIRST_WIDTH = 40;
const WIDENING = 1.6;
const WIDEST = 1500;
/** With the stock out, all the rest of the game is one stage. */
const LAST_STAGE_WIDTHS = 8;
/** About how many positions one sweep reaches, for each that it may expand in a stage. */
const NODES_PER_WIDTH = 300;
/** How many times larger or smaller a later beam's weights may be. */
const SPREAD = 1.6;

function widthOf(attempt: number): number {
  return Math.min(FIRST_WIDTH * WIDENING ** attempt, WIDEST);
}

/** Each draw adds a card to the waste, so only tables with as many cards drawn can be compared. */
function beam(board: FortyThievesBoard, attempt: number): BestFirst<FortyThievesBoard> {
  const weights = varyWeights(WEIGHTS, attempt, SPREAD);
  const firstDrawn = board.drawn;
  const lastStage = board.talon.length - firstDrawn;
  const width = widthOf(attempt);
  return new BestFirst(board, {
    listMoves,
    replay,
    score: () => disorderOf(board, weights),
    moveCost: weights.move,
    beam: {
      stageOf: () => board.drawn - firstDrawn,
      width: (_, stage) => (stage === lastStage ? LAST_STAGE_WIDTHS * width : width),
    },
  });
}

/** Beams find the wins. A loss can only be proved late in a game, and the depth-first search does that soonest. */
export function search(position: AnyPosition): Portfolio {
  const board = new FortyThievesBoard(position);
  const beams: Member = {
    start: (attempt) => beam(board, attempt),
    proves: 'both',
    turn: 12_000,
    lifetime: (attempt) => NODES_PER_WIDTH * widthOf(attempt),
  };
  const proof: Member = { start: () => new DepthFirst(board, { listMoves }), proves: 'losses', turn: 3000 };
  return new Portfolio(position, [beams, proof]);
}
