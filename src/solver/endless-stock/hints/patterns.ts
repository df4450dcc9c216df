import { KING, SUITS } from '../../../engine/card';
import { FACE_LIMIT, NO_FACE, rankOfFace } from '../../search/face';
import type { StockBoard } from '../board';
import { FIRST_KIND, faceAt, HIDDEN, IN_RESERVE, IN_STOCK, isInColumn, KIND_LIMIT, kindOf } from '../packed';

// A position is described by the small patterns that it holds, and valued by the sum of their learned weights.

/** A card's status is its place, or this for a card that draws can bring to the top. */
const REACHABLE = IN_RESERVE + 1;
const STATUSES = REACHABLE + 1;
/** The statuses of two twins, in either order. */
const PAIRS = (STATUSES * (STATUSES + 1)) / 2;

/** What the stock offers of a kind. */
const [NOTHING, A_CARD, A_CARD_WITH_A_HOST] = [0, 1, 2];

/** A table has a weight for each combination of up to four values. A value past its range counts as the last. */
class Table {
  static weightCount = 0;
  private readonly start = Table.weightCount;

  constructor(
    private readonly aRange: number,
    private readonly bRange = 1,
    private readonly cRange = 1,
    private readonly dRange = 1,
  ) {
    Table.weightCount += aRange * bRange * cRange * dRange;
  }

  at(a: number, b = 0, c = 0, d = 0): number {
    const { aRange, bRange, cRange, dRange } = this;
    const outer = Math.min(a, aRange - 1) * bRange + Math.min(b, bRange - 1);
    return this.start + (outer * cRange + Math.min(c, cRange - 1)) * dRange + Math.min(d, dRange - 1);
  }
}

const TWINS_AND_HOSTS = new Table(PAIRS, PAIRS);
const TWINS_BY_RANK = new Table(KING, PAIRS, 2);
const TWINS_AND_ROOM = new Table(PAIRS, 3, 3, 3);
const WAY_UP = new Table(STATUSES, 7, 3, 3);
const BLOCKER = new Table(7, 2, 2, 3);
const STACK = new Table(13, 2);
const STOCK_CARD = new Table(3, 3, 4, 3);
const STOCK_SIZE = new Table(35, 2);
const HIDDEN_CARDS = new Table(22, 8);

export const PATTERN_COUNT = Table.weightCount;

const found = new Uint16Array(256);
let count = 0;

const statuses = new Uint8Array(FACE_LIMIT);
const pairs = new Uint8Array(KIND_LIMIT);
const offers = new Uint8Array(KIND_LIMIT);
const isWanted = new Uint8Array(KIND_LIMIT);
const cards = new Uint8Array(FACE_LIMIT);

/** The board's patterns, as places in a list of weights. They last until the next call. */
export function patternsOf(board: StockBoard): Uint16Array {
  count = 0;
  readStatuses(board);
  noteTwins(board);
  noteWaysUp(board);
  noteBlockers(board);
  noteStock(board);
  return found.subarray(0, count);
}

function note(pattern: number): void {
  found[count++] = pattern;
}

function readStatuses(board: StockBoard): void {
  const { stock } = board;
  statuses.set(board.places);
  offers.fill(NOTHING);
  for (let index = stock.listReachable() - 1; index >= 0; index--) {
    const card = stock.reachable[index]!;
    statuses[card] = REACHABLE;
    offers[kindOf(card)] = board.canSeat(card) ? A_CARD_WITH_A_HOST : A_CARD;
  }
  for (let kind = FIRST_KIND; kind < KIND_LIMIT; kind++) {
    const high = Math.max(statuses[kind * 2]!, statuses[kind * 2 + 1]!);
    const low = Math.min(statuses[kind * 2]!, statuses[kind * 2 + 1]!);
    pairs[kind] = ((high * (high + 1)) >> 1) + low;
  }
}

/** Where each two twins are, beside where their hosts are and whether those have room. */
function noteTwins(board: StockBoard): void {
  const stage = (board.hiddenCount / 6) | 0;
  for (let kind = FIRST_KIND; kind < KIND_LIMIT; kind++) {
    const pair = pairs[kind]!;
    const host = board.hostOf(kind * 2);
    const room = Math.max(board.openings[host]!, 0);
    if (host >= FIRST_KIND) note(TWINS_AND_HOSTS.at(pair, pairs[host]));
    note(TWINS_BY_RANK.at(rankOfFace(kind * 2) - 1, pair, room));
    note(TWINS_AND_ROOM.at(pair, room, offers[host], stage));
  }
}

/** What stands between each card and its foundation, and what share of the hidden cards would play at once. */
function noteWaysUp(board: StockBoard): void {
  let playable = 0;
  for (let suit = 0; suit < SUITS.length; suit++) {
    const next = board.heights[suit]! + 1;
    let hidden = 0;
    let covered = 0;
    for (let rank = next; rank <= KING; rank++) {
      const card = faceAt(rank, suit);
      const status = statuses[card]!;
      note(WAY_UP.at(status, rank - next, hidden, covered));
      if (status === IN_STOCK || (isInColumn(status) && !board.canUncover(card))) covered++;
      if (status !== HIDDEN) continue;
      hidden++;
      if (rank === next || board.canSeat(card) || offers[board.hostOf(card)] === A_CARD_WITH_A_HOST) playable++;
    }
  }
  note(HIDDEN_CARDS.at(board.hiddenCount, ((playable * 7) / (board.hiddenCount + 1)) | 0));
}

/** How deep each stack is, and how near the cards in the way are to moving. */
function noteBlockers(board: StockBoard): void {
  for (let stack = 0; stack < board.stacks.length; stack++) {
    note(STACK.at(board.depths[stack]!, Number(board.topOfStack(stack) === NO_FACE)));
  }
  isWanted.fill(0);
  for (let index = board.listBlockers(cards) - 1; index >= 0; index--) {
    const card = cards[index]!;
    const host = board.hostOf(card);
    const canGoUp = board.isNextUp(card) && board.canUncover(card);
    note(BLOCKER.at(board.countUnder(card), Number(canGoUp), Number(board.canSeat(card)), offers[host]));
    isWanted[host] = 1;
  }
}

/** Each card taken from the stock brings those after it one nearer to being the top of a draw. */
function noteStock(board: StockBoard): void {
  const { stock } = board;
  note(STOCK_SIZE.at(stock.size, stock.offset));
  if (stock.cardsPerDraw === 1) return;
  stock.listAll(cards);
  let takeable = 0;
  for (let index = 0; index < stock.size; index++) {
    const card = cards[index]!;
    const plays = Number(board.isNextUp(card) || board.canSeat(card));
    const isReachable = Number(statuses[card] === REACHABLE);
    const use = board.isNextUp(card) ? 2 : isWanted[kindOf(card)];
    note(STOCK_CARD.at(index % stock.cardsPerDraw, takeable, plays * 2 + isReachable, use));
    takeable += plays & isReachable;
  }
}
