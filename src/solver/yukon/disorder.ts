import { COLUMN_COUNT } from '../../variants/yukon/rules';
import { type Board, GROUND, STRIDE } from './board';
import { CARDS, RANK, SUIT } from './tables';

const IN_PLAY = 4;
/** A card above a lower one of its suit. */
const BLOCKER = 3;
/** A card directly on a lower one. */
const CLIMB = 2;

/**
 * How far a position looks from a win: 0 when it is won. It only orders the search, so it proves nothing.
 * `misfit` is the cost of a card that has to move off what it lies on: it does not fit, or that card is face down.
 */
export function disorder(board: Board, misfit: number): number {
  const { cells, heights, downs } = board;
  let score = IN_PLAY * (CARDS - board.onFoundations);
  for (let column = 0; column < COLUMN_COUNT; column++) {
    const hiddenEnd = downs[column] === 0 ? 0 : downs[column]! + 1;
    let below = GROUND;
    // The lowest rank of each suit so far, in four bits each.
    let lowest = 0xffff;
    for (let depth = 0; depth < heights[column]!; depth++) {
      const card = cells[column * STRIDE + depth]!;
      const rank = RANK[card]!;
      const shift = SUIT[card]! * 4;
      if (depth < hiddenEnd || !board.fits(card, below)) score += misfit;
      if (depth > 0 && rank > RANK[below]!) score += CLIMB;
      if (rank > ((lowest >> shift) & 15)) score += BLOCKER;
      else lowest = (lowest & ~(15 << shift)) | (rank << shift);
      below = card;
    }
  }
  return score;
}
