import { KING } from '../../engine/card';
import { FACE_LIMIT, NO_FACE, RANK_STEP } from '../search/face';
import { FACE_DOWN, GROUND, type WholeRunsBoard } from '../whole-runs/board';
import { DEAL, packMove } from '../whole-runs/packed-move';

const NO_COLUMN = -1;
/** For each face, the column whose top card it can land on. */
const targets = new Int8Array(FACE_LIMIT);

/** Every legal move, with the deal last. */
export function listMoves(board: WholeRunsBoard, moves: Int32Array): number {
  const { columns, faces } = board;
  targets.fill(NO_COLUMN);
  let hasGap = false;
  for (let column = 0; column < columns; column++) {
    const top = board.top(column);
    if (top === GROUND) hasGap = true;
    else if (faces[top] !== NO_FACE) targets[faces[top]! - RANK_STEP] = column;
  }
  let count = 0;
  for (let from = 0; from < columns; from++) {
    for (let card = board.top(from); card !== GROUND && card < FACE_DOWN; card = board.link(card)) {
      const to = targets[faces[card]!]!;
      if (to !== NO_COLUMN && to !== from && faces[card] !== NO_FACE) moves[count++] = packMove(card, from, to);
      if (!hasGap || board.rank(card) !== KING || board.link(card) === GROUND) continue;
      for (let gap = 0; gap < columns; gap++) if (board.top(gap) === GROUND) moves[count++] = packMove(card, from, gap);
    }
  }
  if (board.stockSize > 0) moves[count++] = DEAL;
  return count;
}
