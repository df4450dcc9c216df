import { COLUMN_COUNT } from '../../../variants/yukon/rules';
import type { Board } from '../board';
import { CARDS, pairOf } from '../tables';
import { NOBODY, SEATS } from './seating';

/** The cards of a position that lie where no move could have put them, or on the ground. Once off, they never return. */
export interface Pins extends Pick<Board, 'tables' | 'foundations'> {
  /** Each column's from the top down. */
  readonly cards: readonly number[];
  /** For each of those cards, the seat that it is pinned to. */
  readonly under: Int8Array;
  /** For each seat, the card pinned to it, or `NOBODY`. */
  readonly over: Int8Array;
  /** 1 for each card that cannot be lifted until the one over it has gone. */
  readonly faceDown: Uint8Array;
}

export function pinsOf(board: Board): Pins {
  const cards: number[] = [];
  const under = new Int8Array(CARDS);
  const over = new Int8Array(SEATS).fill(NOBODY);
  const faceDown = new Uint8Array(CARDS);
  for (let column = 0; column < COLUMN_COUNT; column++) {
    for (let depth = board.heights[column]! - 1; depth >= 0; depth--) {
      const card = board.cardAt(column, depth);
      const seat = depth === 0 ? CARDS + column : board.cardAt(column, depth - 1);
      if (depth > board.downs[column]! && board.tables.fits[pairOf(card, seat)]) continue;
      cards.push(card);
      under[card] = seat;
      over[seat] = card;
      faceDown[card] = Number(!board.isFaceUp(card));
    }
  }
  return { tables: board.tables, foundations: board.foundations.slice(), cards, under, over, faceDown };
}
