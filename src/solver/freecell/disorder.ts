import { KING, SUITS } from '../../engine/card';
import { FACE_LIMIT, NO_FACE, RANK_STEP, rankOfFace } from '../search/face';
import { CELL, FIRST_FACE, type FreeCellBoard, firstHostOf, GROUND, HOME } from './board';

const CELL_COUNT = 4;
const COLUMN_COUNT = 8;

/** What each thing that stands in the way of the win adds to a score. */
export interface Weights {
  /** A card that is not up. */
  readonly card: number;
  /** A card on one that it does not fit. */
  readonly misfit: number;
  /** A card with a lower one somewhere beneath it, so that it has to move before it can go up. */
  readonly blocker: number;
  /** For each rank by which a blocker is higher than the lowest card beneath it. */
  readonly excess: number;
  /** A card above one that a foundation needs next. */
  readonly cover: number;
  /** A card above one that a foundation needs after that. */
  readonly nextCover: number;
  /** For each rank by which the card at the foot of a column is lower than a King. */
  readonly lowFoot: number;
  /** A cell in use. */
  readonly cell: number;
  /** A column in use. */
  readonly column: number;
  /** When no cell and no column is free. It halves with each that is. */
  readonly cramp: number;
  /** A move made. */
  readonly move: number;
  /** Each time that the last move was tried before, with as many cards up. */
  readonly repeat: number;
}

export const WEIGHTS: Weights = {
  card: 5.2,
  misfit: 6.5,
  blocker: 5,
  excess: 0.27,
  cover: 2.6,
  nextCover: 0.75,
  lowFoot: 0.4,
  cell: 5.2,
  column: 2.8,
  cramp: 12,
  move: 2.5,
  repeat: 0.65,
};

/** Most of a search's time is spent here, so the walk along each column counts by arithmetic and not by branches. */
export function disorderOf({ under, over, needed, free }: FreeCellBoard, weights: Weights): number {
  let misfits = 0;
  let blockers = 0;
  let excess = 0;
  let lowFeet = 0;
  for (let foot = FIRST_FACE; foot < FACE_LIMIT; foot++) {
    if (under[foot] !== GROUND) continue;
    let lowest = rankOfFace(foot);
    lowFeet += KING - lowest;
    for (let host = foot, card = over[foot]!; card !== NO_FACE; host = card, card = over[card]!) {
      misfits += (0 - ((host & ~1) ^ firstHostOf(card))) >>> 31;
      const fall = lowest - rankOfFace(card);
      const rise = (0 - fall) & (fall >> 31);
      blockers += fall >>> 31;
      excess += rise;
      lowest = rankOfFace(card) - rise;
    }
  }
  let covers = 0;
  let nextCovers = 0;
  for (let suit = 0; suit < SUITS.length; suit++) {
    const next = needed[suit]!;
    for (let card = over[next]!; card >= FIRST_FACE; card = over[card]!) covers++;
    if (next < FACE_LIMIT)
      for (let card = over[next + RANK_STEP]!; card >= FIRST_FACE; card = over[card]!) nextCovers++;
  }
  return (
    weights.card * free[HOME]! +
    weights.misfit * misfits +
    weights.blocker * blockers +
    weights.excess * excess +
    weights.cover * covers +
    weights.nextCover * nextCovers +
    weights.lowFoot * lowFeet +
    weights.cell * (CELL_COUNT - free[CELL]!) +
    weights.column * (COLUMN_COUNT - free[GROUND]!) +
    weights.cramp / (1 << (free[CELL]! + free[GROUND]!))
  );
}
