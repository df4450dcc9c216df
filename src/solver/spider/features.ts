import { KING } from '../../engine/card';
import { FeatureSpace, type Features } from '../player/features';
import { NO_FACE, RANK_STEP, rankOfFace, suitOfFace } from '../search/face';
import { FACE_DOWN, GROUND } from '../whole-runs/board';
import { COLUMNS, type SpiderBoard } from './board';

// A run is in one suit, and a sequence in any. A card on the next rank of another suit is a mix, and on any other a break.

export const space = new FeatureSpace();
const RANKS = KING + 1;
/** Rows left to deal. */
const ROWS = 6;
/** What a plan has just done: nothing that shows a card, a turn-up, or a deal. */
const MOMENTS = 3;
/** What lies under a column's top sequence: a break, a face-down card, or nothing. */
const FOOTINGS = 3;

const TURNING = space.table(6);
const RUN = space.table(KING, 2, 2);
const COLUMN = space.table(7, 6, 6);
const COLUMN_BY_STAGE = space.table(4, 3, 8, 3);
const TOP = space.table(RANKS, 3);
const SEQUENCE = space.table(RANKS, FOOTINGS, 3);
const WAY_OFF = space.table(FOOTINGS, 3, 5, 3);
const DEMAND = space.table(5, 5, 3);
const LUCK = space.table(11);
const SUIT = space.table(6, 14);
const GAPS = space.table(ROWS, 5, MOMENTS);
const HIDDEN = space.table(ROWS, 23);
const DONE = space.table(ROWS, 9);
const BREAKS = space.table(ROWS, 20);
const MIXES = space.table(ROWS, 20);
const LOOSE_COLUMNS = space.table(6, 4);
const GAME = space.table(3, ROWS, MOMENTS);
const COLUMN_DEALT_ON = space.table(4, 4, 4);
const BY_SUITS = space.table(3, 6);

// By rank: the cards in sight, those that end a column, those that end a sequence, and those that head one.
const tallies = new Int32Array(4 * 16 + 8);
const [SEEN, TOPS, SEATS, HEADS] = [0, 16, 32, 48];
// By suit: the ranks in sight, as bits, and the cards that lie on the next higher.
const [RANK_BITS, JOINS] = [64, 68];
// By column, of its top sequence.
const headRanks = new Int32Array(COLUMNS);
const runCounts = new Int32Array(COLUMNS);
const footings = new Int32Array(COLUMNS);

/** A board that has just been dealt on is described as it was before, since the new row is unknown. */
export function describe(board: SpiderBoard, features: Features, suits: number): void {
  const { state, faces } = board;
  const isDealt = board.hasDealt();
  const rows = board.stockSize / COLUMNS + (isDealt ? 1 : 0);
  const stage = (rows + 1) >> 1;
  let gaps = 0;
  let hidden = 0;
  let turning = 0;
  let allBreaks = 0;
  let allMixes = 0;
  let loose = 0;
  tallies.fill(0);

  for (let column = 0; column < COLUMNS; column++) {
    let link = isDealt ? board.under(state[column]!) : state[column]!;
    let face = faces[link]!;
    let breaks = 0;
    let mixes = 0;
    let kings = 0;
    let length = 1;
    let runs = 0;
    let headRank = 0;
    const topRank = rankOfFace(face);
    while (face !== NO_FACE) {
      const rank = rankOfFace(face);
      link = state[link]!;
      const host = faces[link]!;
      tallies[SEEN + rank]!++;
      tallies[RANK_BITS + suitOfFace(face)]! |= 1 << rank;
      if (host === face + RANK_STEP) {
        tallies[JOINS + suitOfFace(face)]!++;
        length++;
      } else {
        if (length > 1) features.add(RUN.at(length, rank === KING ? 1 : 0, breaks + mixes === 0 ? 1 : 0));
        length = 1;
        if (breaks === 0) runs++;
        if (rankOfFace(host) === rank + 1) mixes++;
        else {
          if (breaks === 0) headRank = rank;
          tallies[HEADS + rank]!++;
          if (rank === KING && link !== GROUND) kings++;
          if (host !== NO_FACE) {
            breaks++;
            tallies[SEATS + rankOfFace(host)]!++;
          }
        }
      }
      if (host === NO_FACE) break;
      face = host;
    }
    let down = 0;
    for (link &= ~FACE_DOWN; link !== GROUND; link = board.under(link)) down++;
    hidden += down;
    headRanks[column] = headRank;
    if (topRank === 0) {
      if (down === 0) gaps++;
      else features.add(TURNING.at(down));
      turning += Math.min(down, 1);
      continue;
    }
    const kind = down > 0 ? down + 1 : rankOfFace(face) === KING ? 1 : 0;
    const footing = breaks > 0 ? 0 : down > 0 ? 1 : 2;
    tallies[TOPS + topRank]!++;
    tallies[SEATS + topRank]!++;
    runCounts[column] = runs;
    footings[column] = footing;
    allBreaks += breaks;
    allMixes += mixes;
    if (kind === 0 && breaks + mixes === 0) loose++;
    features.add(COLUMN.at(kind, breaks, mixes));
    features.add(COLUMN_BY_STAGE.at(kind, kings, breaks + mixes, stage));
    features.add(SEQUENCE.at(headRank, footing, runs - 1));
    features.add(isDealt ? COLUMN_DEALT_ON.at(kind, breaks, mixes) : TOP.at(topRank, runs - 1));
  }

  const done = 8 - board.runsLeft;
  const moment = isDealt ? 2 : Math.min(turning, 1);
  describeWays(features, gaps, done, turning > 0 ? hidden + COLUMNS * rows : 0);
  describeSuits(features, suits);
  features.add(GAPS.at(rows, gaps, moment));
  features.add(HIDDEN.at(rows, hidden >> 1));
  features.add(DONE.at(rows, done));
  features.add(BREAKS.at(rows, allBreaks >> 1));
  features.add(MIXES.at(rows, allMixes >> 1));
  features.add(LOOSE_COLUMNS.at(loose, gaps));
  features.add(GAME.at(suits >> 1, rows, moment));
  // Plain counts, from which the network learns the trends sooner than from the tables.
  features.add(BY_SUITS.at(suits >> 1, 0), (hidden - 20) / 8);
  features.add(BY_SUITS.at(suits >> 1, 1), (allBreaks - 10) / 4);
  features.add(BY_SUITS.at(suits >> 1, 2), (allMixes - 8) / 4);
  features.add(BY_SUITS.at(suits >> 1, 3), gaps);
  features.add(BY_SUITS.at(suits >> 1, 4), loose);
  features.add(BY_SUITS.at(suits >> 1, 5), rows - 2);
  const disorder = 0.12 * (hidden - turning) + 0.14 * allBreaks + 0.07 * allMixes + 0.52 * rows;
  features.prior = 7.5 - suits * 0.75 - disorder + 0.3 * gaps + 0.1 * loose + 0.2 * done;
}

/** Where the sequences could go, and how likely a card that is turning up is to find a place. */
function describeWays(features: Features, gaps: number, done: number, unseen: number): void {
  for (let column = 0; column < COLUMNS; column++) {
    const rank = headRanks[column]!;
    if (rank === 0) continue;
    const host = tallies[TOPS + rank + 1]! > 0 ? 2 : Math.min(tallies[SEATS + rank + 1]!, 1);
    features.add(WAY_OFF.at(footings[column]!, host, runCounts[column]! - 1, gaps));
  }
  let welcome = 0;
  for (let rank = 1; rank < KING; rank++) {
    const tops = tallies[TOPS + rank + 1]!;
    features.add(DEMAND.at(tallies[HEADS + rank]!, tallies[SEATS + rank + 1]!, tops));
    if (tops > 0) welcome += 8 - done - tallies[SEEN + rank]!;
  }
  if (unseen > 0) features.add(LUCK.at(Math.floor((11 * welcome) / unseen)));
}

/** How near each suit is to a whole run. */
function describeSuits(features: Features, suits: number): void {
  for (let suit = 0; suit < RANK_STEP; suit++) {
    let ranks = 0;
    for (let bits = tallies[RANK_BITS + suit]!; bits !== 0; bits &= bits - 1) ranks++;
    if (ranks > 0) features.add(SUIT.at(Math.max(ranks - 8, 0), (tallies[JOINS + suit]! * suits) >> 2));
  }
}
