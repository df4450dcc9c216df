import { ACE, KING, SUITS } from '../../engine/card';
import { FACE_LIMIT, RANK_STEP, rankOfFace, suitOfFace } from '../search/face';
import { FACE_DOWN, GROUND, type WholeRunsBoard } from '../whole-runs/board';

// All by face, since Scorpion has one of each. `NO_FACE` stands for the ground.
/** 1 for each card that might come to the top of a column, and for the ground if a column might be empty. */
const clear = new Uint8Array(FACE_LIMIT);
/** 1 for each card that might leave the card that it lies on. */
const loose = new Uint8Array(FACE_LIMIT);
/** Cards that lie together, and that nothing is known to part, have the same number. */
const groups = new Int32Array(FACE_LIMIT);
/** For each suit, how many cards below the King neither lie on the next higher nor might get there. */
const unplaced = new Uint8Array(SUITS.length);
let group = 0;

/**
 * Every card but a King has just one card to land on. Could each get there, if no card were ever covered again?
 * Real play can only do less, so a card that could not proves the game lost. Every card must be known.
 */
export function isDeadEnd(board: WholeRunsBoard): boolean {
  reset(board);
  for (let changes = 1; changes > 0; ) {
    changes = 0;
    for (let column = 0; column < board.columns; column++) changes += loosenColumn(board, column);
    for (let at = 0; at < board.stockSize; at++) {
      group++;
      changes += Number(tryLoosen(board.faces[board.stock[at]!]!));
    }
  }
  return unplaced.some((count) => count > 0);
}

function reset(board: WholeRunsBoard): void {
  const { faces } = board;
  for (const table of [clear, loose, groups, unplaced]) table.fill(0);
  group = 0;
  for (let column = 0; column < board.columns; column++) {
    for (let card = board.top(column); card !== GROUND; card = board.under(card)) {
      if (board.rank(card) !== KING && !board.isJoined(card)) unplaced[suitOfFace(faces[card]!)]!++;
    }
  }
  for (const card of board.stock.slice(0, board.stockSize)) {
    clear[faces[card]!] = 1;
    if (board.rank(card) !== KING) unplaced[suitOfFace(faces[card]!)]!++;
  }
}

/** Goes down a column, and returns how many more of its cards came clear or loose. */
function loosenColumn(board: WholeRunsBoard, column: number): number {
  let changes = 0;
  let isUncovered = true;
  for (let link = board.top(column); ; link = board.link(link & ~FACE_DOWN)) {
    const face = board.faces[link & ~FACE_DOWN]!;
    if (isUncovered) {
      group++;
      if (!clear[face]) changes++;
      clear[face] = 1;
    }
    if (link === GROUND) return changes;
    groups[face] = group;
    if ((isUncovered || link < FACE_DOWN) && tryLoosen(face)) changes++;
    isUncovered = loose[face] === 1;
  }
}

function tryLoosen(face: number): boolean {
  if (loose[face]) return false;
  const suit = suitOfFace(face);
  if (rankOfFace(face) === KING) {
    const mightLeaveWithRun = unplaced[suit] === 0 && clear[ACE * RANK_STEP + suit];
    if (!clear[GROUND] && !mightLeaveWithRun) return false;
  } else {
    const host = face + RANK_STEP;
    // A card cannot land on one that it carries.
    if (!clear[host] || groups[host] === group) return false;
    unplaced[suit]!--;
  }
  loose[face] = 1;
  return true;
}
