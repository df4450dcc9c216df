import { KING } from '../../engine/card';
import { FACE_LIMIT, NO_FACE, type PackedFace, RANK_STEP, rankOfFace, suitOfFace } from '../search/face';
import { CARD_COUNT, COLUMN_COUNT, type FortyThievesBoard } from './board';

/** What each thing that stands in the way of the win adds to a score. */
export const WEIGHTS = {
  /** A card that is not up. */
  card: 4,
  /** A column in use. */
  column: 8,
  /** When no column is empty. It halves with each that is. */
  cramp: 10,
  /** A card under a column's run, and each rank by which it is lower than a King. */
  buried: 6,
  buriedLow: 0.6,
  /** A run over a lower card of its own suit. */
  blocker: 3,
  /** A card that lengthens a run with cards under it. */
  follower: 1.4,
  /** Each rank by which the card at the foot of a column is lower than a King. */
  lowFoot: 0.15,
  /** A column that ends in the same face as another. */
  twin: 1.3,
  /** A card in the waste, and each rank by which it is lower than a King. */
  waste: 6,
  wasteLow: 0.6,
  /** A card in the waste that lies on a lower one. */
  wasteRise: 1,
  /** A card above one that a foundation needs next, or after that. */
  cover: 0.3,
  nextCover: 0.5,
  /** A move made. */
  move: 0.6,
};

export type Weights = typeof WEIGHTS;

/** A card that lies deeper than this, or in the stock, counts as this deep. */
const DEEPEST = 8;
/** By face: the fewest cards that lie on either copy. Faces past the King, which full foundations need, stay at 0. */
const depths = new Uint8Array(FACE_LIMIT + 2 * RANK_STEP);

/** It never looks at the stock, so hints may use it too. */
export function disorderOf(board: FortyThievesBoard, weights: Weights): number {
  let score = weights.card * (CARD_COUNT - board.atHome);
  let gaps = 0;
  depths.fill(DEEPEST, 0, FACE_LIMIT);
  for (let column = 0; column < COLUMN_COUNT; column++) {
    if (board.heads[column] === NO_FACE) gaps++;
    else score += columnDisorder(board, column, weights);
  }
  score += wasteDisorder(board, weights) + weights.cramp / (1 << gaps);
  for (const card of board.needed)
    score += weights.cover * depths[card]! + weights.nextCover * depths[card + RANK_STEP]!;
  return score;
}

function columnDisorder(board: FortyThievesBoard, column: number, weights: Weights): number {
  const cards = board.columns[column]!;
  const buried = board.buried[column]!;
  const head = board.heads[column]!;
  const top = board.tops[column]!;
  let score = weights.column + weights.lowFoot * lowness(buried > 0 ? cards[0]! : head);
  if (depths[top] === 0) score += weights.twin;
  let depth = 0;
  for (let card = top; card <= head; card += RANK_STEP) noteDepth(card, depth++);
  if (buried > 0) score += weights.follower * (depth - 1);
  for (let at = buried - 1; at >= 0; at--) {
    const card = cards[at]!;
    noteDepth(card, depth++);
    score += weights.buried + weights.buriedLow * lowness(card);
    if (card < head && suitOfFace(card) === suitOfFace(head)) score += weights.blocker;
  }
  return score;
}

function wasteDisorder(board: FortyThievesBoard, weights: Weights): number {
  let score = 0;
  let depth = 0;
  let above = NO_FACE;
  for (let place = board.wasteEnd - 1; place >= 0; place--) {
    if (board.isTaken(place)) continue;
    const card = board.talon[place]!;
    noteDepth(card, depth++);
    score += weights.waste + weights.wasteLow * lowness(card);
    if (above > card) score += weights.wasteRise;
    above = card;
  }
  return score;
}

function noteDepth(card: PackedFace, depth: number): void {
  if (depth < depths[card]!) depths[card] = depth;
}

function lowness(card: PackedFace): number {
  return KING - rankOfFace(card);
}
