import { KING } from '../engine/card';
import { COLUMN_COUNT } from '../engine/deal';
import { type Board, GROUND, STRIDE } from './board';
import { pairOf, RANK, SUIT } from './tables';

const FACE_DOWN = 4;
const MISFIT = 3;
const BLOCKER = 2;
const IN_PLAY = 1;

/** How far a position looks from a win: 0 when it is won. It only orders the search, so it proves nothing. */
export function disorder(board: Board): number {
  const { cells, heights, tables } = board;
  let score = FACE_DOWN * board.faceDown;
  for (let column = 0; column < COLUMN_COUNT; column++) {
    let below = GROUND;
    // The lowest rank of each suit so far, in four bits each.
    let lowest = 0xffff;
    for (let depth = 0; depth < heights[column]!; depth++) {
      const card = cells[column * STRIDE + depth]!;
      const shift = SUIT[card]! * 4;
      score += IN_PLAY;
      if (below === GROUND ? RANK[card] !== KING : !tables.fits[pairOf(card, below)]) score += MISFIT;
      if (RANK[card]! > ((lowest >> shift) & 15)) score += BLOCKER;
      else lowest = (lowest & ~(15 << shift)) | (RANK[card]! << shift);
      below = card;
    }
  }
  return score;
}
