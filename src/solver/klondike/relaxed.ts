import { BANKED, FIRST_FACE, IN_STOCK, isKing, SEATED } from '../endless-stock/packed';
import { FACE_LIMIT, NO_FACE } from '../search/face';
import { KeySet } from '../search/key-set';
import { Arrangement, type CardSet, countBits, newCardSet, toggle } from './arrangement';
import type { KlondikeBoard } from './board';

/** By level: how many cards at the start of the stock must be reached by draws. */
const DRAWN_CARDS = [0, 6, 12, 18, 24];
/** In a set of moves, the bits below this one take a card of the stock, and the others dig a column. */
const FIRST_COLUMN = 24;

/** `undefined`: the budget ran out. */
type Answer = boolean | undefined;

/**
 * Easier games, whose position is only which cards have been freed from the columns and the stock. A card may be freed
 * whenever all the free cards could then be arranged somehow. Whenever the real game frees a card, its table shows such
 * an arrangement, so every real win is a win here, and a loss here is a real one.
 *
 * Which stock cards can be reached depends only on those before them. So a level keeps the start of the stock, and lets
 * the rest be used at will. Each level is easier than the next, with far fewer positions, and is asked first.
 */
export class RelaxedGame {
  nodes = 0;
  private limit = 0;
  private readonly won = new KeySet();
  private readonly lost = new KeySet();
  private readonly arrangement = new Arrangement();
  /** Without the optional cards, which depend on the level. */
  private readonly freed = newCardSet();
  private readonly optionals: CardSet[];
  private readonly row: Uint8Array;
  private readonly cardsPerDraw: number;
  /** By column: its pinned card. */
  private readonly tops: Uint8Array;
  /** By face: the card that it was dealt on. */
  private readonly under = new Uint8Array(FACE_LIMIT);

  constructor(private readonly board: KlondikeBoard) {
    this.row = board.stock.row;
    this.cardsPerDraw = board.stock.cardsPerDraw;
    this.tops = new Uint8Array(board.stacks.length);
    for (const stack of board.stacks) for (let at = 1; at < stack.length; at++) this.under[stack[at]!] = stack[at - 1]!;
    this.optionals = (this.cardsPerDraw === 1 ? [0] : DRAWN_CARDS).map((drawn) => {
      const cards = newCardSet();
      for (const card of this.row.subarray(drawn)) toggle(cards, card);
      return cards;
    });
  }

  get bytes(): number {
    return this.won.bytes + this.lost.bytes;
  }

  /** Whether the board's position is proved lost within so many more nodes. What is learned is kept for the next. */
  refutes(nodes: number): boolean {
    const { board, freed, tops, row } = this;
    freed.fill(0);
    for (let card = FIRST_FACE; card < FACE_LIMIT; card++) {
      if (board.places[card] === SEATED || board.places[card] === BANKED) toggle(freed, card);
    }
    for (let column = 0; column < tops.length; column++) tops[column] = board.topOfStack(column);
    let stock = 0;
    for (let at = 0; at < Math.min(row.length, FIRST_COLUMN); at++) {
      if (board.places[row[at]!] === IN_STOCK) stock |= 1 << at;
    }
    this.limit = this.nodes + nodes;
    return this.canWin(this.optionals.length - 1, stock, board.stock.offset) === false;
  }

  /** `cards` has a bit for each card of the row that is still there. Every move frees a card, so there are no circles. */
  private canWin(level: number, cards: number, waste: number): Answer {
    const stock = cards & ((1 << DRAWN_CARDS[level]!) - 1);
    const size = countBits(stock);
    const offset = waste < size && waste % this.cardsPerDraw !== 0 ? waste : 0;
    // The offset and the level go into the bits that the cards leave over.
    const low = this.freed[0]! | this.optionals[level]![0]! | ((offset & 7) << 13) | (level << 29);
    const high = this.freed[1]! | this.optionals[level]![1]! | ((offset >> 3) << 13);
    if (this.lost.has(low, high)) return false;
    if (this.won.has(low, high)) return true;
    if (this.nodes >= this.limit) return undefined;

    const answer = (level === 0 || this.canWin(level - 1, stock, offset)) && this.tryMoves(level, stock, size, offset);
    if (answer === undefined) return undefined;
    (answer ? this.won : this.lost).add(low, high);
    this.nodes++;
    return answer;
  }

  private tryMoves(level: number, stock: number, size: number, offset: number): Answer {
    const { freed, tops, row } = this;
    let moves = this.listMoves(level, stock, size, offset);
    if (size === 0 && this.arrangement.columnsForKings === tops.length) return true;
    let answer: Answer = false;
    while (moves !== 0 && answer === false) {
      const move = 31 - Math.clz32(moves);
      const column = move - FIRST_COLUMN;
      const card = column < 0 ? row[move]! : tops[column]!;
      moves ^= 1 << move;
      toggle(freed, card);
      if (column < 0) answer = this.canWin(level, stock ^ (1 << move), countBits(stock & ((1 << move) - 1)));
      else {
        tops[column] = this.under[card]!;
        answer = this.canWin(level, stock, offset);
        tops[column] = card;
      }
      toggle(freed, card);
    }
    return answer;
  }

  /** A safe card goes alone, as in the real game. So does a King that starts a column, which need not even move. */
  private listMoves(level: number, stock: number, size: number, offset: number): number {
    const { arrangement, tops, row, cardsPerDraw } = this;
    this.arrange(level);
    let moves = 0;
    for (let column = 0; column < tops.length; column++) {
      const card = tops[column]!;
      const move = 1 << (FIRST_COLUMN + column);
      if (card === NO_FACE) continue;
      if (arrangement.isSafe(card) || (isKing(card) && this.under[card] === NO_FACE)) return move;
      if (arrangement.canFree(card)) moves |= move;
    }
    for (let rest = stock, number = size; rest !== 0; number--) {
      const at = 31 - Math.clz32(rest);
      const card = row[at]!;
      rest ^= 1 << at;
      if (number === size && offset === 0 && arrangement.isSafe(card)) return 1 << at;
      const isInThisPass = number >= offset && (number - offset) % cardsPerDraw === 0;
      if (number !== size && number % cardsPerDraw !== 0 && !isInThisPass) continue;
      if (arrangement.canFree(card)) moves |= 1 << at;
    }
    return moves;
  }

  private arrange(level: number): void {
    const { arrangement, freed, tops } = this;
    const { free, pinned } = arrangement;
    arrangement.optional = this.optionals[level]!;
    arrangement.columnsForKings = 0;
    for (let word = 0; word < free.length; word++) {
      free[word] = freed[word]! | arrangement.optional[word]!;
      pinned[word] = 0;
    }
    for (let column = 0; column < tops.length; column++) {
      if (tops[column] === NO_FACE) arrangement.columnsForKings++;
      else toggle(pinned, tops[column]!);
    }
  }
}
