import { KING } from '../../engine/card';
import type { PackedMove } from '../search/board';
import { FACE_LIMIT, NO_FACE, RANK_STEP, rankOfFace } from '../search/face';
import { FACE_DOWN, GROUND } from '../whole-runs/board';
import { DEAL, runsMoved } from '../whole-runs/packed-move';
import { COLUMNS, type SpiderBoard } from './board';

/** What it costs that a card lies where it does. On the next higher card of its suit, it costs nothing. */
export interface Weights {
  readonly onOtherSuit: number;
  /** On a face-up card that it does not fit. */
  readonly onMisfit: number;
  /** More, if that card is lower. */
  readonly onLower: number;
  readonly onFaceDown: number;
  readonly onGround: number;
  /** More, for a King, which only a gap can take. */
  readonly king: number;
  /** A column costs up to this much more, and most of it for its first few faults: those keep it from being a gap. */
  readonly column: number;
  /** For each of the engine's moves. */
  readonly move: number;
}

export const WEIGHTS: Weights = {
  onOtherSuit: 13,
  onMisfit: 20,
  onLower: 3,
  onFaceDown: 26,
  onGround: 7,
  king: 7,
  column: 18,
  move: 2,
};

/** The cost at which a column has taken on about two thirds of `Weights.column`. */
const FEW_FAULTS = 50;
const MOST_COLUMN_COST = 4096;
/** Where a face stands for what a card lies on, these have none. */
const ON_FACE_DOWN = NO_FACE;
const ON_GROUND = 1;

/** How untidy a table is. It only orders a search, so no weight can make a verdict wrong. */
export class Disorder {
  /** At `face * FACE_LIMIT + host`. */
  private readonly linkCosts: Uint8Array;
  private readonly columnCosts: Uint16Array;

  constructor(private readonly weights: Weights) {
    this.linkCosts = Uint8Array.from({ length: FACE_LIMIT * FACE_LIMIT }, (_, pair) =>
      linkCost(Math.floor(pair / FACE_LIMIT), pair % FACE_LIMIT, weights),
    );
    this.columnCosts = Uint16Array.from({ length: MOST_COLUMN_COST }, (_, cost) =>
      Math.round(cost + weights.column * (1 - Math.exp(-cost / FEW_FAULTS))),
    );
  }

  of({ state, faces }: SpiderBoard): number {
    const { linkCosts, columnCosts } = this;
    let total = 0;
    for (let column = 0; column < COLUMNS; column++) {
      let cost = 0;
      for (let card = state[column]!; card !== GROUND; ) {
        const link = state[card]!;
        cost += linkCosts[faces[card]! * FACE_LIMIT + (link === GROUND ? ON_GROUND : faces[link]!)]!;
        card = link & ~FACE_DOWN;
      }
      total += columnCosts[cost]!;
    }
    return total;
  }

  /** All the runs of a move but one are parked on the way, so they move twice. */
  ofMove(move: PackedMove): number {
    return this.weights.move * (move === DEAL ? 1 : 2 * runsMoved(move) - 1);
  }
}

function linkCost(face: number, host: number, weights: Weights): number {
  const rank = rankOfFace(face);
  const extra = rank === KING ? weights.king : 0;
  if (host === ON_GROUND) return weights.onGround + extra;
  if (host === ON_FACE_DOWN) return weights.onFaceDown + extra;
  if (rankOfFace(host) === rank + 1) return host === face + RANK_STEP ? 0 : weights.onOtherSuit;
  return weights.onMisfit + (rankOfFace(host) < rank ? weights.onLower : 0) + extra;
}

/** How many cards of each column lie where no move could put them back, as one number. Shuffling does not change it. */
export function kindOf(board: SpiderBoard): number {
  let kind = board.runsLeft;
  for (let column = 0; column < COLUMNS; column++) {
    let count = 0;
    for (let card = board.top(column); card !== GROUND; card = board.under(card)) {
      if (board.link(card) !== GROUND && !board.isSeated(card)) count++;
    }
    kind = (Math.imul(kind, 23) + count) & 0x3fffffff;
  }
  return kind;
}
