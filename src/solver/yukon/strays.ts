import { KING } from '../../engine/card';
import { COLUMN_COUNT } from '../../variants/yukon/rules';
import type { YukonBoard } from './board';
import { CARDS, GROUND, RANK, UNKNOWN } from './tables';

/**
 * A stray is a card that has yet to find a place. It lies on a face-down card, on a card that it does not fit, or under a
 * whole column; or it is a King that starts no column; or it is face down.
 */
export const [ON_HIDDEN, MISFIT, BASE, STRAY_KING, HIDDEN, SETTLED] = [0, 1, 2, 3, 4, 5];
export const KINDS = 5;

// Of the board last given to `findStrays`, by card.
export const kinds = new Uint8Array(CARDS);
/** The card that lies on it, and whether that one fits. */
export const over = new Uint8Array(GROUND + 1);
export const isTaken = new Uint8Array(GROUND + 1);
/** How many strays it could hold. */
export const wanted = new Uint8Array(CARDS);

export function findStrays(board: YukonBoard): void {
  kinds.fill(SETTLED);
  isTaken.fill(0);
  wanted.fill(0);
  for (let column = 0; column < COLUMN_COUNT; column++) {
    for (let card = board.tops[column]!; card < CARDS; card = board.under[card]!) {
      const under = board.under[card]!;
      kinds[card] = kindOf(board, card, under);
      over[under] = card;
      if (kinds[card] === SETTLED) isTaken[under] = 1;
    }
  }
  for (let card = 0; card < CARDS; card++) {
    if (!board.isFaceUp(card)) kinds[card] = HIDDEN;
    if (kinds[card] === SETTLED) continue;
    const hosts = board.tables.hosts[card]!;
    for (let index = 0; index < hosts.length; index++) wanted[hosts[index]!]!++;
  }
}

function kindOf(board: YukonBoard, card: number, under: number): number {
  if (under !== GROUND && board.fits(card, under)) return SETTLED;
  if (RANK[card] === KING) return under === GROUND ? SETTLED : STRAY_KING;
  if (under === GROUND) return BASE;
  return under === UNKNOWN ? ON_HIDDEN : MISFIT;
}
