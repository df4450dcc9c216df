import { SUITS } from '../../engine/card';
import { NO_FACE, RANK_STEP, suitOfFace } from '../search/face';
import type { Replay } from '../search/shorten';
import { DRAW_MOVE, type FortyThievesBoard, FROM_WASTE, packMove, TO_HOME } from './board';

const MOVE_BITS = 8;
const MOVE_MASK = (1 << MOVE_BITS) - 1;

/** An aim is a move and the face that it moved, which may come from another pile. */
export const replay: Replay<FortyThievesBoard> = {
  aimOf: (board, move) => (move === DRAW_MOVE ? move : move | (board.topOf(move >> 4) << MOVE_BITS)),
  isNeeded: (_, move) => move === DRAW_MOVE || (move & 0xf) === TO_HOME,
  pursue(board, aim, make) {
    if (aim === DRAW_MOVE) {
      make(aim);
      return true;
    }
    const card = aim >> MOVE_BITS;
    const to = aim & 0xf;
    let from = (aim & MOVE_MASK) >> 4;
    if (board.topOf(from) !== card) from = board.topOf(FROM_WASTE) === card ? FROM_WASTE : board.tops.indexOf(card);
    if (from < 0) return false;
    if (from === to && to !== TO_HOME) return true;
    if (!canLand(board, card, from, to)) return false;
    make(packMove(from, to));
    return true;
  },
};

function canLand({ needed, tops, heads, buried }: FortyThievesBoard, card: number, from: number, to: number): boolean {
  if (to === TO_HOME) return needed[suitOfFace(card)] === card || needed[suitOfFace(card) + SUITS.length] === card;
  const isAlone = heads[from] === card && buried[from] === 0;
  return tops[to] === NO_FACE ? !isAlone : tops[to] === card + RANK_STEP;
}
