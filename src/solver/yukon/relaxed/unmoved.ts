import { COLUMN_COUNT } from '../../../variants/yukon/rules';
import type { YukonBoard } from '../board';
import { CARDS, GROUND } from '../tables';
import { HOSTS, NO_CARD } from './host-matching';

/**
 * The cards of a position that lie where no move could have put them, or on the ground.
 * A card that leaves such a place never returns.
 */
export interface UnmovedCards extends Pick<YukonBoard, 'tables' | 'foundations'> {
  /** Each column's from the top down. */
  readonly cards: readonly number[];
  /** For each of those cards, the host that it lies on. */
  readonly under: Int8Array;
  /** For each host, the unmoved card that lies on it, or `NO_CARD`. */
  readonly over: Int8Array;
  /** 1 for each card that cannot be lifted until the one over it has gone. */
  readonly faceDown: Uint8Array;
}

export function unmovedCardsOf(board: YukonBoard): UnmovedCards {
  const cards: number[] = [];
  const under = new Int8Array(CARDS);
  const over = new Int8Array(HOSTS).fill(NO_CARD);
  const faceDown = new Uint8Array(CARDS);
  for (let column = 0; column < COLUMN_COUNT; column++) {
    for (let card = board.tops[column]!; card !== GROUND; card = board.under[card]!) {
      const isDeepest = board.under[card] === GROUND;
      if (!isDeepest && !board.isMisfit(card)) continue;
      const host = isDeepest ? CARDS + column : board.under[card]!;
      cards.push(card);
      under[card] = host;
      over[host] = card;
      faceDown[card] = Number(!board.isFaceUp(card));
    }
  }
  return { tables: board.tables, foundations: board.foundations.slice(), cards, under, over, faceDown };
}
