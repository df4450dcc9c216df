import { KING, SUITS } from '../../engine/card';
import { FeatureSpace, type Features } from '../player/features';
import { FACE_LIMIT, NO_FACE, type PackedFace, rankOfFace, suitOfFace } from '../search/face';
import type { StockBoard } from './board';
import { FIRST_KIND, faceAt, HIDDEN, IN_RESERVE, IN_STOCK, isInColumn, KIND_LIMIT, kindOf } from './packed';

/** A card's status is its place. One that draws can bring to the top counts as the reserve's top card does. */
const REACHABLE = IN_RESERVE;
const STATUSES = REACHABLE + 1;
/** The statuses of two twins, in either order. */
const PAIRS = (STATUSES * (STATUSES + 1)) / 2;

/** What the stock offers of a kind. */
const [NOTHING, A_CARD, A_CARD_WITH_A_HOST] = [0, 1, 2];

export const space = new FeatureSpace();
const TWINS_AND_HOSTS = space.table(PAIRS, PAIRS);
const TWINS_BY_RANK = space.table(KING, PAIRS, 2);
const TWINS_AND_ROOM = space.table(PAIRS, 3, 3, 3);
const WAY_UP = space.table(STATUSES, 7, 3, 3);
const BLOCKER = space.table(7, 2, 2, 3);
const STACK = space.table(13, 2);
const STOCK_CARD = space.table(3, 3, 4, 3);
const STOCK_SIZE = space.table(35, 2);
const HIDDEN_CARDS = space.table(22, 8);
const DRAWS_ONE = space.table(2);
const BLOCKER_HOSTS = space.table(5, PAIRS);
const BLOCKER_WAY_UP = space.table(5, 6, 3);
const STOCK_PLACE = space.table(9, 4, 2, 2);
const CHOICES = space.table(4, 5, 4);
const STOCK_HOSTS = space.table(3, PAIRS, 3);

/** The two draws share a network, and this lets its units tell them well apart. */
const DRAW_AMOUNT = 2;

const statuses = new Uint8Array(FACE_LIMIT);
const pairs = new Uint8Array(KIND_LIMIT);
const offers = new Uint8Array(KIND_LIMIT);
const isWanted = new Uint8Array(KIND_LIMIT);
const cards = new Uint8Array(FACE_LIMIT);
/** By face: how many cards of its suit are hidden between it and its foundation. */
const hiddenBelow = new Uint8Array(FACE_LIMIT);

export function describe(board: StockBoard, features: Features): void {
  features.add(DRAWS_ONE.at(Number(board.stock.cardsPerDraw === 1)), DRAW_AMOUNT);
  readStatuses(board);
  addTwins(board, features);
  addWaysUp(board, features);
  const movable = addBlockers(board, features);
  const takeable = addStock(board, features);
  features.add(CHOICES.at(movable, takeable, stageOf(board)));
}

function stageOf({ hiddenCount }: StockBoard): number {
  return (hiddenCount / 6) | 0;
}

function ranksToGo({ heights }: StockBoard, card: PackedFace): number {
  return rankOfFace(card) - heights[suitOfFace(card)]! - 1;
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
function addTwins(board: StockBoard, features: Features): void {
  const stage = stageOf(board);
  for (let kind = FIRST_KIND; kind < KIND_LIMIT; kind++) {
    const pair = pairs[kind]!;
    const host = board.hostOf(kind * 2);
    const room = Math.max(board.openings[host]!, 0);
    if (host >= FIRST_KIND) features.add(TWINS_AND_HOSTS.at(pair, pairs[host]));
    features.add(TWINS_BY_RANK.at(rankOfFace(kind * 2) - 1, pair, room));
    features.add(TWINS_AND_ROOM.at(pair, room, offers[host], stage));
  }
}

/** What stands between each card and its foundation, and what share of the hidden cards would play at once. */
function addWaysUp(board: StockBoard, features: Features): void {
  let playable = 0;
  for (let suit = 0; suit < SUITS.length; suit++) {
    const next = board.heights[suit]! + 1;
    let hidden = 0;
    let covered = 0;
    for (let rank = next; rank <= KING; rank++) {
      const card = faceAt(rank, suit);
      const status = statuses[card]!;
      hiddenBelow[card] = hidden;
      features.add(WAY_UP.at(status, rank - next, hidden, covered));
      if (status === IN_STOCK || (isInColumn(status) && !board.canUncover(card))) covered++;
      if (status !== HIDDEN) continue;
      hidden++;
      if (rank === next || board.canSeat(card) || offers[board.hostOf(card)] === A_CARD_WITH_A_HOST) playable++;
    }
  }
  features.add(HIDDEN_CARDS.at(board.hiddenCount, ((playable * 7) / (board.hiddenCount + 1)) | 0));
}

/** How deep each stack is, and how near the cards in the way are to moving. Returns how many can move now. */
function addBlockers(board: StockBoard, features: Features): number {
  for (let stack = 0; stack < board.stacks.length; stack++) {
    features.add(STACK.at(board.depths[stack]!, Number(board.topOfStack(stack) === NO_FACE)));
  }
  isWanted.fill(0);
  let movable = 0;
  for (let index = board.listBlockers(cards) - 1; index >= 0; index--) {
    const card = cards[index]!;
    const host = board.hostOf(card);
    const canGoUp = board.isNextUp(card) && board.canUncover(card);
    const canSeat = board.canSeat(card);
    const under = board.countUnder(card);
    features.add(BLOCKER.at(under, Number(canGoUp), Number(canSeat), offers[host]));
    if (host >= FIRST_KIND) features.add(BLOCKER_HOSTS.at(under, pairs[host]));
    features.add(BLOCKER_WAY_UP.at(under, ranksToGo(board, card), hiddenBelow[card]));
    isWanted[host] = 1;
    if (canGoUp || canSeat) movable++;
  }
  return movable;
}

/** Each card taken from the stock brings those after it one nearer to being the top of a draw. Returns how many play now. */
function addStock(board: StockBoard, features: Features): number {
  const { stock } = board;
  features.add(STOCK_SIZE.at(stock.size, stock.offset));
  if (stock.cardsPerDraw === 1) return 0;
  stock.listAll(cards);
  let takeable = 0;
  for (let index = 0; index < stock.size; index++) {
    const card = cards[index]!;
    const plays = Number(board.isNextUp(card) || board.canSeat(card));
    const isReachable = Number(statuses[card] === REACHABLE);
    const use = board.isNextUp(card) ? 2 : isWanted[kindOf(card)];
    features.add(STOCK_CARD.at(index % stock.cardsPerDraw, takeable, plays * 2 + isReachable, use));
    features.add(STOCK_PLACE.at(index, ranksToGo(board, card) >> 1, isWanted[kindOf(card)], takeable));
    const host = board.hostOf(card);
    if (host >= FIRST_KIND) features.add(STOCK_HOSTS.at(index % stock.cardsPerDraw, pairs[host], (index / 6) | 0));
    takeable += plays & isReachable;
  }
  return takeable;
}
