import { ACE, KING, SUITS } from '../../engine/card';
import { FACE_LIMIT, NO_FACE, type PackedFace, RANK_STEP, rankOfFace, suitOfFace } from '../search/face';
import { FACE_DOWN, GROUND, type WholeRunsBoard } from '../whole-runs/board';

// The tables are by face, since Scorpion has one card of each. `NO_FACE` stands for the ground.
const beneath = new Uint8Array(FACE_LIMIT);
const isFaceDown = new Uint8Array(FACE_LIMIT);
/** 1 for each card that might come to the top of a column, and for the ground if a column might be empty. */
const isClear = new Uint8Array(FACE_LIMIT);
/** 1 for each card in play that has not been shown able to leave its place. */
const isFixed = new Uint8Array(FACE_LIMIT);
/** For each suit, how many cards below the King neither lie on the next higher nor might get there. */
const stranded = new Uint8Array(SUITS.length);
/** Cards whose host is clear, but lies on top of them. */
let carriers: PackedFace[] = [];

/** What a card in the stock lies on. No card has this face. */
const IN_STOCK = 1;

/**
 * Every card but a King has just one card to land on. Could each get there, if no card were ever covered again?
 * Real play can only do less, so a card that could not proves the game lost. Every card must be known.
 * A card that carries its own host waits until a card between them is loose. A King comes loose if a column might be
 * empty, or its run might leave the table. That a deal covers cards, or a gap takes one King, is left to the search.
 */
export function isDeadEnd(board: WholeRunsBoard): boolean {
  read(board);
  for (let column = 0; column < board.columns; column++) uncover(board.faces[board.top(column)]!);
  for (let at = 0; at < board.stockSize; at++) uncover(board.faces[board.stock[at]!]!);
  // What comes loose may part a carrier from its host.
  for (let freed = carriers.find(isParted); freed; freed = carriers.find(isParted)) tryToMove(freed);
  return stranded.some((count) => count > 0);
}

function read(board: WholeRunsBoard): void {
  const { faces } = board;
  for (const table of [isFaceDown, isClear, isFixed, stranded]) table.fill(0);
  isClear[IN_STOCK] = 1;
  carriers = [];
  for (let column = 0; column < board.columns; column++) {
    for (let card = board.top(column); card !== GROUND; card = board.under(card)) {
      const under = faces[board.under(card)]!;
      place(faces[card]!, under, board.isJoined(card));
      if (board.link(card) & FACE_DOWN) isFaceDown[under] = 1;
    }
  }
  for (let at = 0; at < board.stockSize; at++) place(faces[board.stock[at]!]!, IN_STOCK, false);
}

function place(card: PackedFace, under: PackedFace, isJoined: boolean): void {
  beneath[card] = under;
  isFixed[card] = 1;
  if (!isJoined && rankOfFace(card) !== KING) stranded[suitOfFace(card)]!++;
}

function uncover(card: PackedFace): void {
  if (isClear[card]) return;
  isClear[card] = 1;
  if (card === NO_FACE) {
    for (let suit = 0; suit < SUITS.length; suit++) tryToMove(KING * RANK_STEP + suit);
    return;
  }
  if (isFaceDown[card]) tryToMove(card);
  tryToMove(rankOfFace(card) === ACE ? kingOf(card) : card - RANK_STEP);
}

function tryToMove(card: PackedFace): void {
  if (!isFixed[card] || (isFaceDown[card] && !isClear[card])) return;
  const suit = suitOfFace(card);
  if (rankOfFace(card) === KING) {
    const mightLeaveWithRun = stranded[suit] === 0 && isClear[ACE * RANK_STEP + suit];
    if (isClear[NO_FACE] || mightLeaveWithRun) loosen(card);
  } else if (isClear[card + RANK_STEP]) {
    if (carriesHost(card)) {
      carriers.push(card);
      return;
    }
    stranded[suit]!--;
    loosen(card);
    if (stranded[suit] === 0) tryToMove(kingOf(card));
  }
}

function loosen(card: PackedFace): void {
  isFixed[card] = 0;
  uncover(beneath[card]!);
}

/** A card cannot land on one that lies on top of it, until something between them has moved off. */
function carriesHost(card: PackedFace): boolean {
  let above = card + RANK_STEP;
  while (above !== card && isFixed[above]) above = beneath[above]!;
  return above === card;
}

function isParted(carrier: PackedFace): boolean {
  return isFixed[carrier] === 1 && !carriesHost(carrier);
}

function kingOf(card: PackedFace): PackedFace {
  return KING * RANK_STEP + suitOfFace(card);
}
