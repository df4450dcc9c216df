import { suitOfFace } from '../search/face';
import { GROUND } from '../whole-runs/board';
import { DEAL, packMove } from '../whole-runs/packed-move';
import { COLUMNS, NO_GAP, type SpiderBoard } from './board';

/** Every legal move, but that only the first gap is used once the stock is out. A deal fills the gaps if it must. */
export function listAllMoves(board: SpiderBoard, moves: Int32Array): number {
  const onlyGap = board.stockSize === 0 ? board.firstGap() : NO_GAP;
  let count = 0;
  for (let from = 0; from < COLUMNS; from++) {
    for (let card = board.top(from); card !== GROUND; card = board.isJoined(card) ? board.link(card) : GROUND) {
      for (let to = 0; to < COLUMNS; to++) {
        const host = board.top(to);
        const fills = host === GROUND && board.link(card) !== GROUND && (onlyGap === NO_GAP || to === onlyGap);
        if (fills || board.rank(host) === board.rank(card) + 1) moves[count++] = packMove(card, from, to);
      }
    }
  }
  if (board.canDeal()) moves[count++] = DEAL;
  return count;
}

// For each column: the ranks at the two ends of its top run.
const lowRanks = new Uint8Array(COLUMNS);
const highRanks = new Uint8Array(COLUMNS);

/**
 * The moves that a good player thinks of: whole runs, several at once if gaps allow, and splits that lengthen a run.
 * Without moves of several runs, a beam drops the untidy tables in the middle of one, and wins far fewer deals.
 */
export function listLikelyMoves(board: SpiderBoard, moves: Int32Array): number {
  let gaps = 0;
  for (let column = 0; column < COLUMNS; column++) {
    const top = board.top(column);
    if (top === GROUND) gaps++;
    lowRanks[column] = board.rank(top);
    highRanks[column] = top === GROUND ? 0 : board.rank(board.headOfRun(top));
  }
  let count = 0;
  for (let from = 0; from < COLUMNS; from++) {
    // A gap, or a card that a hint has turned up but does not know.
    if (lowRanks[from] === 0) continue;
    count = addWholeRuns(board, from, gaps, moves, count);
    count = addSplits(board, from, moves, count);
  }
  return count;
}

export function listLikelyMovesAndDeal(board: SpiderBoard, moves: Int32Array): number {
  let count = listLikelyMoves(board, moves);
  if (board.canDeal()) moves[count++] = DEAL;
  return count;
}

function addWholeRuns(board: SpiderBoard, from: number, gaps: number, moves: Int32Array, listed: number): number {
  const mostRuns = 1 << gaps;
  let count = listed;
  for (let end = board.top(from), runs = 1; runs <= mostRuns; runs++) {
    const head = board.headOfRun(end);
    const hostRank = board.rank(head) + 1;
    for (let to = 0; to < COLUMNS; to++) if (lowRanks[to] === hostRank) moves[count++] = packMove(head, from, to, runs);
    end = board.link(head);
    if (end !== GROUND && runs * 2 <= mostRuns) moves[count++] = packMove(head, from, board.firstGap(), runs);
    if (!board.isSeated(head)) break;
  }
  return count;
}

/** From 9-8-7-6, the 7-6 may go to 10-9-8 of the same suit. */
function addSplits(board: SpiderBoard, from: number, moves: Int32Array, listed: number): number {
  const top = board.top(from);
  let count = listed;
  for (let to = 0; to < COLUMNS; to++) {
    const hostRank = lowRanks[to]!;
    if (hostRank <= lowRanks[from]! || hostRank > highRanks[from]! || highRanks[to]! <= highRanks[from]!) continue;
    if (suitOfFace(board.faces[board.top(to)]!) !== suitOfFace(board.faces[top]!)) continue;
    let card = top;
    while (board.rank(card) + 1 < hostRank) card = board.link(card);
    moves[count++] = packMove(card, from, to);
  }
  return count;
}
