import { KING, SUITS } from '../../engine/card';
import { FeatureSpace, type Features } from '../player/features';
import { FACE_LIMIT, NO_FACE, type PackedFace, RANK_STEP, rankOfFace, suitOfFace } from '../search/face';
import { COLUMN_COUNT, type FortyThievesBoard, FROM_WASTE } from './board';
import { disorderOf, WEIGHTS, type Weights } from './disorder';

// A card's wait is how many of its suit must go up before it can.

export const space = new FeatureSpace();
const RANKS = KING + 1;
/** The stock, in eighths. */
const STAGES = 9;

const GAPS = space.table(STAGES, 7, 2);
const WASTE_SIZE = space.table(STAGES, 16);
const COLUMN = space.table(RANKS, 4, 3);
const BURIED = space.table(10, 4, 2);
const TOP = space.table(3, 3, 3, 2);
const HEAD = space.table(4, 4, 3);
const WASTE_CARD = space.table(10, 4, 3);
const WASTE_BY_STAGE = space.table(KING, 5);
const WASTE_PAIR = space.table(2, 7);
const NEEDED = space.table(2, 2, 8, 3);
const SUIT = space.table(7, 7);
const TREND = space.table(3, 6);

/** One who does not know the stock sets more store by a gap than the solver does. */
const BLIND_WEIGHTS: Weights = { ...WEIGHTS, column: 11.5, blocker: 3.8, lowFoot: 0.3, twin: 1.6, nextCover: 0.7 };

/** Where the nearer copy of a face is: under so many cards in a column, or else one of these. */
const [DEEPEST_IN_COLUMN, NEAR_IN_WASTE, DEEP_IN_WASTE, UNSEEN] = [3, 4, 6, 7];
const places = new Uint8Array(FACE_LIMIT + 2 * RANK_STEP);
/** By face: the copies on the table, and those in the waste. */
const onTable = new Uint8Array(FACE_LIMIT + 2 * RANK_STEP);
const inWaste = new Uint8Array(FACE_LIMIT + 2 * RANK_STEP);

export function describe(board: FortyThievesBoard, features: Features): void {
  const { needed, heads, tops, buried } = board;
  const stock = board.talon.length - board.drawn;
  const stage = (stock + 7) >> 3;
  places.fill(UNSEEN);
  onTable.fill(0);
  inWaste.fill(0);

  let gaps = 0;
  let buriedCount = 0;
  for (let column = 0; column < COLUMN_COUNT; column++) {
    if (heads[column] === NO_FACE) gaps++;
    else describeColumn(board, features, column);
    buriedCount += buried[column]!;
  }
  const waste = describeWaste(board, features, stage);
  let welcome = 0;
  for (let column = 0; column < COLUMN_COUNT; column++) {
    const head = heads[column]!;
    if (head === NO_FACE) continue;
    const next = tops[column]! - RANK_STEP;
    const unseen = unseenCopies(board, next);
    welcome += unseen;
    features.add(TOP.at(unseen, inWaste[next], onTable[next], buried[column]));
    const host = rankOfFace(head) === KING ? 3 : Math.min(places[head + RANK_STEP]!, 2);
    features.add(HEAD.at(buried[column]!, host, rankOfFace(head - tops[column]!)));
  }
  for (let at = 0; at < needed.length; at++) {
    const card = needed[at]!;
    if (card >= FACE_LIMIT) continue;
    const isLower = at >> 2;
    welcome += unseenCopies(board, card);
    features.add(NEEDED.at(isLower, 0, places[card], unseenCopies(board, card)));
    if (!isLower) features.add(NEEDED.at(0, 1, places[card + RANK_STEP], unseenCopies(board, card + RANK_STEP)));
    else features.add(SUIT.at(rankOfFace(needed[at - SUITS.length]!) >> 1, rankOfFace(card) >> 1));
  }

  const hasDrawn = showsUnknown(board) ? 1 : 0;
  features.add(GAPS.at(stage, gaps, hasDrawn));
  features.add(WASTE_SIZE.at(stage, waste >> 1));
  const third = (stage + 2) >> 2;
  features.add(TREND.at(third, 0), gaps - 1);
  features.add(TREND.at(third, 1), (waste - 12) / 5);
  features.add(TREND.at(third, 2), (buriedCount - 15) / 5);
  features.add(TREND.at(third, 3), (board.atHome + stock - 60) / 8);
  features.add(TREND.at(third, 4), (welcome - 12) / 5);
  features.add(TREND.at(third, 5), (stock - 32) / 16);
  const relief = (gaps * stock) / 16 + welcome / 2 + 18 * hasDrawn;
  features.prior = priorOf(disorderOf(board, BLIND_WEIGHTS) - relief, stock);
}

function priorOf(disorder: number, stock: number): number {
  const evenChance = 500 + stock * (9 - 0.07 * stock);
  const lead = 0.0225 * (evenChance - disorder);
  // Far from an even chance, disorder says less and less.
  return lead / (1 + Math.abs(lead) / 10);
}

function describeColumn(board: FortyThievesBoard, features: Features, column: number): void {
  const cards = board.columns[column]!;
  const buried = board.buried[column]!;
  const head = board.heads[column]!;
  let depth = 0;
  for (let card = board.tops[column]!; card <= head; card += RANK_STEP) notePlace(card, depth++);
  features.add(COLUMN.at(rankOfFace(head), buried, depth >> 1));
  for (let at = buried - 1; at >= 0; at--) {
    const card = cards[at]!;
    const isBlocked = card < head && suitOfFace(card) === suitOfFace(head);
    features.add(BURIED.at(waitOf(board, card), depth - 1, isBlocked ? 1 : 0));
    notePlace(card, depth++);
  }
}

function notePlace(card: PackedFace, depth: number): void {
  onTable[card]!++;
  places[card] = Math.min(places[card]!, depth, DEEPEST_IN_COLUMN);
}

/** Returns how many known cards it holds. */
function describeWaste(board: FortyThievesBoard, features: Features, stage: number): number {
  let depth = 0;
  let above = NO_FACE;
  for (let place = board.wasteEnd - 1; place >= 0; place--) {
    const card = board.talon[place]!;
    if (card === NO_FACE || board.isTaken(place)) continue;
    const host = places[card + RANK_STEP]!;
    const bucket = depth < 2 ? depth : depth < 6 ? 2 : 3;
    features.add(WASTE_CARD.at(waitOf(board, card), bucket, host === 0 ? 0 : host <= DEEPEST_IN_COLUMN ? 1 : 2));
    features.add(WASTE_BY_STAGE.at(rankOfFace(card) - 1, stage >> 1));
    if (above !== NO_FACE) {
      const rise = Math.max(waitOf(board, above) - waitOf(board, card) + 6, 0) >> 1;
      features.add(WASTE_PAIR.at(suitOfFace(above) === suitOfFace(card) ? 1 : 0, rise));
    }
    inWaste[card]!++;
    places[card] = Math.min(places[card]!, NEAR_IN_WASTE + (depth >> 2), DEEP_IN_WASTE);
    above = card;
    depth++;
  }
  return depth;
}

function waitOf({ needed }: FortyThievesBoard, card: PackedFace): number {
  const higher = needed[suitOfFace(card)]!;
  return rankOfFace(card - (card >= higher ? higher : needed[suitOfFace(card) + SUITS.length]!));
}

function unseenCopies({ needed }: FortyThievesBoard, card: PackedFace): number {
  if (card < RANK_STEP || card >= FACE_LIMIT) return 0;
  const suit = suitOfFace(card);
  const toGoUp = (card >= needed[suit]! ? 1 : 0) + (card >= needed[suit + SUITS.length]! ? 1 : 0);
  return toGoUp - onTable[card]! - inWaste[card]!;
}

/** Whether a card has been drawn that was given as unknown. */
export function showsUnknown(board: FortyThievesBoard): boolean {
  return board.wasteEnd > 0 && board.topOf(FROM_WASTE) === NO_FACE;
}
