import { ACE, KING } from '../../engine/card';
import { FeatureSpace, type Features } from '../player/features';
import { logOddsOf } from '../player/odds';
import { FACE_LIMIT, NO_FACE, RANK_STEP } from '../search/face';
import { FACE_DOWN, GROUND } from '../whole-runs/board';
import type { GuessingBoard } from './guesses';

export const space = new FeatureSpace();
const COLUMN = space.table(4, 2, 6, 3);
const LOOSE_CARD = space.table(3, 5, 3);
const GAME = space.table(13, 2, 3);
const KINGS = space.table(5, 3);
const TREND = space.table(5);

const NOWHERE = 0xff;
/** By face: its column, and how many loose cards lie on it. A loose card is one that is not on its host. */
const columnOf = new Uint8Array(FACE_LIMIT + RANK_STEP);
const coverOf = new Uint8Array(FACE_LIMIT + RANK_STEP);
const looseCards = new Uint8Array(FACE_LIMIT);

/** Most of Scorpion is keeping clear of dead ends, so the prior is the share of guesses that does. */
export function describe(board: GuessingBoard, features: Features): void {
  const { faces } = board;
  columnOf.fill(NOWHERE);
  let loose = 0;
  let hidden = 0;
  let gaps = 0;
  let kings = 0;
  for (let column = 0; column < board.columns; column++) {
    const top = board.top(column);
    let cover = 0;
    let down = 0;
    let foot = GROUND;
    for (let card = top; card !== GROUND; card = board.under(card)) {
      foot = card;
      const face = faces[card]!;
      if (face === NO_FACE) down++;
      else {
        columnOf[face] = column;
        coverOf[face] = cover;
        if (board.isJoined(card)) continue;
        cover++;
        if (board.rank(card) !== KING) looseCards[loose++] = card;
        else if (board.link(card) !== GROUND) kings++;
      }
    }
    hidden += down;
    if (top === GROUND) gaps++;
    else {
      const end = board.rank(top) === ACE ? 2 : faces[top] === NO_FACE ? 1 : 0;
      features.add(COLUMN.at(down, board.rank(foot) === KING ? 1 : 0, cover, end));
    }
  }
  for (let at = 0; at < loose; at++) {
    const card = looseCards[at]!;
    const host = faces[card]! + RANK_STEP;
    const place = columnOf[host] === NOWHERE ? 2 : columnOf[host] === columnOf[faces[card]!] ? 1 : 0;
    const footing = board.link(card) & FACE_DOWN ? 2 : board.link(card) === GROUND ? 1 : 0;
    features.add(LOOSE_CARD.at(place, place === 2 ? 0 : coverOf[host]!, footing));
  }
  const kept = board.shareKept();
  const hasStock = Math.min(board.stockSize, 1);
  features.add(GAME.at(hidden, hasStock, gaps));
  features.add(KINGS.at(kings, gaps));
  features.add(TREND.at(0), (loose - 20) / 8);
  features.add(TREND.at(1), (hidden - 6) / 4);
  features.add(TREND.at(2), hasStock);
  features.add(TREND.at(3), kept);
  features.add(TREND.at(4), board.firstShare);
  const share = (0.01 + 0.99 * kept) * (0.002 + board.firstShare);
  features.prior = logOddsOf(0.9 * share) + 0.3 * hasStock - 0.01 * loose;
}
