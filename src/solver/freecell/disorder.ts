import { KING } from '../../engine/card';
import type { PackedMove } from '../search/board';
import { FACE_LIMIT, NO_FACE, type PackedFace, RANK_STEP, rankOfFace, suitOfFace } from '../search/face';
import type { FreeCellBoard } from './board';
import { CELL, cardOfMove, FIRST_FACE, firstHostOf, fits, GROUND, HOME, type Host, hostOfMove } from './packed-move';

/** What each thing that stands in the way of the win adds to a score. */
export const WEIGHTS = {
  /** A card that is not up. */
  card: 1.4,
  /** A card on one that it does not fit. */
  misfit: 13,
  /** A card with a lower one somewhere beneath it, so that it has to move before it can go up. */
  blocker: 5.5,
  /** A card above one that a foundation needs next. */
  cover: 3.2,
  /** Each rank by which the card at the foot of a column is lower than a King. */
  lowFoot: 0.23,
  /** A cell in use, and a column. */
  cell: 8,
  column: 9,
  /** When no cell and no column is free. It halves with each that is. */
  cramp: 70,
  /** A move made. */
  move: 5,
  /** Each time that a move was weighed before, with as many cards up. */
  repeat: 0.6,
  /** Taken off for a move that uncovers a card which can go up, or else which has a card to land on. */
  freesNeeded: 8.5,
  freesMovable: 5.8,
  /** Taken off for a move that banks a card whose successor is ready to follow. */
  leadsOn: 5.9,
};

export type Weights = typeof WEIGHTS;

// By host, in the position last scored: of it and the cards beneath, the lowest rank, and how many are needed next.
const lowestRanks = new Uint8Array(FACE_LIMIT).fill(KING);
const neededCounts = new Uint8Array(FACE_LIMIT);
const tops = new Uint8Array(FACE_LIMIT);

/** Most of a search's time goes here, so the cards are counted by arithmetic, with no branches. */
export function disorderOf(board: FreeCellBoard, weights: Weights): number {
  const { under, over, needed, free } = board;
  let score = weights.card * free[HOME]! + weights.cramp / (1 << (free[CELL]! + free[GROUND]!));
  let misfits = 0;
  let blockers = 0;
  let covers = 0;
  for (let at = 0, topCount = board.listExposed(tops); at < topCount; at++) {
    let host = tops[at]!;
    while (under[host]! >= FIRST_FACE) host = under[host]!;
    score += seatCost(host, under[host]!, weights);
    let lowest = rankOfFace(host);
    let neededCount = 0;
    for (;;) {
      neededCount += ((host ^ needed[suitOfFace(host)]!) - 1) >>> 31;
      lowestRanks[host] = lowest;
      neededCounts[host] = neededCount;
      const card = over[host]!;
      if (card === NO_FACE) break;
      const drop = lowest - rankOfFace(card);
      misfits += (0 - ((host & ~1) ^ firstHostOf(card))) >>> 31;
      blockers += drop >>> 31;
      covers += neededCount;
      lowest -= drop & ~(drop >> 31);
      host = card;
    }
  }
  return score + weights.misfit * misfits + weights.blocker * blockers + weights.cover * covers;
}

/** How a move from the position last scored would change its disorder, leaving aside the cards that then go up. */
export function changeBy(board: FreeCellBoard, move: PackedMove, weights: Weights): number {
  const { under, over, needed, free } = board;
  const head = cardOfMove(move);
  const from = under[head]!;
  const to = hostOfMove(move);
  const room = free[CELL]! + free[GROUND]!;
  const roomAfter = room + Number(from < HOME) - Number(to < HOME);
  let change = weights.cramp / (1 << roomAfter) - weights.cramp / (1 << room);
  change += seatCost(head, to, weights) - seatCost(head, from, weights);
  for (let card = head; card !== NO_FACE; card = over[card]!) {
    change += burialCost(card, to, weights) - burialCost(card, from, weights);
  }
  if (to === HOME && board.isExposed(head + RANK_STEP)) change -= weights.leadsOn;
  if (from < FIRST_FACE) return change;
  if (from === needed[suitOfFace(from)]) return change - weights.freesNeeded;
  const isMovable = board.canHost(firstHostOf(from)) || board.canHost(firstHostOf(from) + 1);
  return isMovable ? change - weights.freesMovable : change;
}

/** For what a card lies on directly. */
function seatCost(card: PackedFace, host: Host, weights: Weights): number {
  if (host >= FIRST_FACE) return fits(card, host) ? 0 : weights.misfit;
  if (host === GROUND) return weights.column + weights.lowFoot * (KING - rankOfFace(card));
  return host === CELL ? weights.cell : -weights.card;
}

/** For the host and all that lies beneath it. */
function burialCost(card: PackedFace, host: Host, weights: Weights): number {
  return weights.cover * neededCounts[host]! + (rankOfFace(card) > lowestRanks[host]! ? weights.blocker : 0);
}
