import { ACE, KING, SUITS } from '../../engine/card';
import { FACE_LIMIT, RANK_STEP } from '../search/face';
import { FACE_DOWN, GROUND } from '../whole-runs/board';
import { COLUMNS, type SpiderBoard } from './board';

/** Past this many positions, the test gives no answer. */
const MOST_POSITIONS = 200;

/** The win needs every card known. Progress is to turn a card up, or to finish a run. */
export type Goal = 'win' | 'progress';

/**
 * An easier Spider, for once the stock is out, in which shuffling changes nothing. A run that has been lifted once is
 * on no column any more: each of its cards only needs a seat, which is a card one rank higher or a gap, and which seat
 * is forgotten. Each lifted card, and the top of what has never moved in a column, seats one card; an emptied column
 * seats any; each King-to-Ace set in reach seats a King, since it might leave the table.
 *
 * A real move of a card that had never moved needs such a seat, and any other real move changes nothing here. So every
 * real win is a relaxed win. Lifting part of a run frees the seat that it takes, so only whole runs are lifted.
 */
export class RelaxedGame {
  /** The top of what has never been lifted, in each column. */
  private readonly tops = new Uint8Array(COLUMNS);
  /** By rank: the cards that could hold one of that rank, less the lifted cards of that rank. */
  private readonly freeSeats = new Int8Array(KING + 1);
  /** By face: the cards that are lifted, or in a column's top run. */
  private readonly inReach = new Uint8Array(FACE_LIMIT);
  private gaps = 0;
  /** A position is known by how many runs each column has lost, as the digits of one number. */
  private readonly digitValues = new Float64Array(COLUMNS);
  private readonly seen = new Set<number>();

  constructor(
    private readonly board: SpiderBoard,
    private readonly goal: Goal,
  ) {}

  /** Whether the goal is proved out of reach from the board as it is now. Its stock must be out. */
  isHopeless(): boolean {
    const { board } = this;
    this.freeSeats.fill(0);
    this.inReach.fill(0);
    this.gaps = 0;
    this.seen.clear();
    for (let column = 0, value = 1; column < COLUMNS; column++) {
      this.tops[column] = board.top(column);
      this.countTop(board.top(column), 1);
      this.digitValues[column] = value;
      value *= this.countRuns(column) + 1;
    }
    return !this.mightSucceed(0);
  }

  private mightSucceed(key: number): boolean {
    const { board, tops, seen } = this;
    if (this.gaps === COLUMNS || seen.size > MOST_POSITIONS) return true;
    const wholeRuns = this.countWholeRuns();
    if (wholeRuns > 0 && this.goal === 'progress') return true;
    const kingSeats = this.freeSeats[KING]! + wholeRuns;
    const hasFreeGap = this.gaps > this.countUnseated() + Math.max(-kingSeats, 0);
    let liftable = 0;
    for (let column = 0; column < COLUMNS; column++) {
      if (tops[column] === GROUND) continue;
      const head = board.headOfRun(tops[column]!);
      const rank = board.rank(head);
      if (!hasFreeGap && (rank === KING ? kingSeats : this.freeSeats[rank]!) <= 0) continue;
      // A lift that frees as good a seat as it takes can do no harm.
      const under = board.under(head);
      if (under === GROUND || board.rank(under) === rank + 1) return this.mightSucceedByLifting(column, key);
      liftable |= 1 << column;
    }
    if (seen.has(key)) return false;
    seen.add(key);
    for (let column = 0; column < COLUMNS; column++) {
      if (liftable & (1 << column) && this.mightSucceedByLifting(column, key)) return true;
    }
    return false;
  }

  private mightSucceedByLifting(column: number, key: number): boolean {
    const { board, tops, freeSeats } = this;
    const top = tops[column]!;
    const head = board.headOfRun(top);
    if (this.goal === 'progress' && board.link(head) & FACE_DOWN) return true;
    tops[column] = board.under(head);
    freeSeats[board.rank(head)]!--;
    this.countTop(board.under(head), 1);
    const might = this.mightSucceed(key + this.digitValues[column]!);
    this.countTop(board.under(head), -1);
    freeSeats[board.rank(head)]!++;
    tops[column] = top;
    return might;
  }

  /** Counts a column's new top in, or out again. */
  private countTop(top: number, change: 1 | -1): void {
    const { board } = this;
    if (top === GROUND) {
      this.gaps += change;
      return;
    }
    this.freeSeats[board.rank(top) - 1]! += change;
    for (let card = top; card !== GROUND; card = board.isJoined(card) ? board.link(card) : GROUND) {
      this.inReach[board.faces[card]!]! += change;
    }
  }

  /** How many lifted cards below the King must be in gaps. */
  private countUnseated(): number {
    let count = 0;
    for (let rank = ACE; rank < KING; rank++) count += Math.max(-this.freeSeats[rank]!, 0);
    return count;
  }

  /** How many King-to-Ace runs the cards in reach could make. Each would leave the table, so it seats a King. */
  private countWholeRuns(): number {
    let count = 0;
    for (let suit = 0; suit < SUITS.length; suit++) {
      let copies = Infinity;
      for (let rank = ACE; rank <= KING && copies > 0; rank++) {
        copies = Math.min(copies, this.inReach[rank * RANK_STEP + suit]!);
      }
      count += copies;
    }
    return count;
  }

  private countRuns(column: number): number {
    const { board } = this;
    let count = 0;
    for (let card = board.top(column); card !== GROUND; card = board.under(board.headOfRun(card))) count++;
    return count;
  }
}
