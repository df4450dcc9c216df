import { FIRST_KIND, HIDDEN, IN_STOCK, KIND_LIMIT, type Kind, PINNED, SEATED, toColumn } from '../endless-stock/packed';
import { FACE_LIMIT, suitOfFace } from '../search/face';
import type { Strategy } from '../search/searcher';
import type { KlondikeBoard } from './board';

/** A set of suits, one bit each. */
type Suits = number;

const ALL_SUITS: Suits = 0b1111;
const pinned = new Uint8Array(FACE_LIMIT);
/** How many cards of each kind are seated in the arrangement being tried. */
const seated = new Uint8Array(KIND_LIMIT);

/**
 * An easier game, whose position is only how deep each column has been dug. A pinned card may leave whenever all the
 * cards that are free by then could be arranged somehow, with the stock open and no earlier move binding. Every real
 * win digs the columns in an order that this allows, so if this game is lost, the real one is.
 */
export const RELAXED_GAME: Strategy<KlondikeBoard> = {
  isGoal: (board) => board.listBlockers(pinned) === 0,
  listMoves(board, moves) {
    let count = 0;
    for (const card of pinned.subarray(0, board.listBlockers(pinned))) {
      board.places[card] = SEATED;
      if (canArrange(board, FIRST_KIND, ALL_SUITS)) moves[count++] = toColumn(card);
      board.places[card] = PINNED;
    }
    return count;
  },
};

/**
 * Whether the free cards from this kind up can each be banked, seated or left in the stock. It banks all that it can,
 * and seats a card by choice only where a guest needs it. `rising` is the suits that are banked as far as this rank.
 */
function canArrange(board: KlondikeBoard, kind: Kind, rising: Suits): boolean {
  if (kind === KIND_LIMIT) return seated[kind - 1]! + seated[kind - 2]! <= board.columnsForKings;

  let stillRising = rising;
  let mustSit = 0;
  let maySit: Suits = 0;
  let hostsWanted = seated[(kind - 2) ^ 1]!;
  for (let card = kind * 2; card < kind * 2 + 2; card++) {
    const place = board.places[card]!;
    const suit = 1 << suitOfFace(card);
    if (place === PINNED) hostsWanted--;
    if (place === PINNED || place === HIDDEN) stillRising &= ~suit;
    else if (place === IN_STOCK || rising & suit) maySit |= suit;
    else mustSit++;
  }

  const seat = (suits: Suits): boolean => {
    seated[kind] = Math.max(mustSit, hostsWanted);
    return canArrange(board, kind + 1, stillRising & ~suits);
  };
  const first = maySit & -maySit;
  const second = maySit ^ first;
  const missing = hostsWanted - mustSit;
  if (missing <= 0) return seat(0);
  if (missing === 2) return second !== 0 && seat(maySit);
  // A card that could not be banked anyway costs nothing to seat, so its twin need not be tried.
  if (maySit & ~rising) return seat(0);
  return (first !== 0 && seat(first)) || (second !== 0 && seat(second));
}
