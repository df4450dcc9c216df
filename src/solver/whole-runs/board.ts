import { ACE, type Card, KING } from '../../engine/card';
import { DRAW, type Move } from '../../engine/move';
import { type MaybeCard, type PileId, pileById, pilesOfKind, STOCK } from '../../engine/pile';
import type { AnyPosition } from '../../engine/position';
import { type Board, newState, type PackedMove } from '../search/board';
import { NO_FACE, packFace, RANK_STEP, rankOfFace } from '../search/face';
import type { Key } from '../search/key';
import { cardMoved, DEAL, sourceOf, targetOf } from './packed-move';

/** What the deepest card of a column lies on, and the top of an empty column. */
export const GROUND = 0;
/** Added to a link if the card that it leads to is face down. */
export const FACE_DOWN = 0x80;

// The state starts with the top card of each column, and then these.
const STOCK_SIZE = 10;
const RUNS_LEFT = 11;
/** Cards are numbered from here, so that a card's number is the place of its link in the state. */
const FIRST_CARD = 12;

/**
 * A position of Spider or Scorpion. Each card has a link to the one that it lies on, so a move of any size changes three
 * bytes. Nothing need be done to turn a card up: only the link from the card that covered it said that it was face down.
 */
export class WholeRunsBoard implements Board {
  readonly state: Uint8Array;
  readonly spellsAlone = true;
  readonly columns: number;
  /** By card, or by link. `NO_FACE` for a card that is not known, for the ground, and for a link to a face-down card. */
  readonly faces = new Uint8Array(2 * FACE_DOWN);
  /** The next card last. */
  readonly stock: readonly number[];
  /** The cards that were given as unknown. */
  readonly unknown: number[] = [];
  private readonly cards: MaybeCard[] = [];
  private readonly columnIds: readonly PileId[];
  private readonly cardsPerRow: number;

  constructor({ variant, piles }: AnyPosition) {
    const columns = pilesOfKind(piles, 'column');
    this.state = newState(FIRST_CARD + variant.deck.length);
    this.columns = columns.length;
    this.columnIds = columns.map(({ id }) => id);
    this.cardsPerRow = variant.stock!.cardsPerDraw;
    columns.forEach(({ down, up }, column) => {
      [...down, ...up].forEach((card, depth) => {
        const number = this.number(card);
        this.state[number] = this.top(column) + (depth > 0 && depth <= down.length ? FACE_DOWN : 0);
        this.state[column] = number;
      });
    });
    this.stock = pileById(piles, STOCK)!.down.map((card) => this.number(card));
    this.state[STOCK_SIZE] = this.stock.length;
    this.state[RUNS_LEFT] = this.cards.length / KING;
  }

  get stockSize(): number {
    return this.state[STOCK_SIZE]!;
  }

  /** The King-to-Ace runs that have yet to leave the table. */
  get runsLeft(): number {
    return this.state[RUNS_LEFT]!;
  }

  top(column: number): number {
    return this.state[column]!;
  }

  /** `under`, plus `FACE_DOWN` if that card is. */
  link(card: number): number {
    return this.state[card]!;
  }

  under(card: number): number {
    return this.state[card]! & ~FACE_DOWN;
  }

  /** 0 where there is no face. */
  rank(card: number): number {
    return rankOfFace(this.faces[card]!);
  }

  /** Whether a card lies on the next higher of its suit, and that is face up. */
  isJoined(card: number): boolean {
    return this.faces[this.link(card)] === this.faces[card]! + RANK_STEP;
  }

  /** The deepest card of the run of one suit that ends in this one. */
  headOfRun(end: number): number {
    let card = end;
    while (this.isJoined(card)) card = this.link(card);
    return card;
  }

  /** Whether a card that was given as unknown has been turned up or dealt. */
  showsUnknown(): boolean {
    for (let column = 0; column < this.columns; column++) {
      if (this.top(column) !== GROUND && this.faces[this.top(column)] === NO_FACE) return true;
    }
    return false;
  }

  isWon(): boolean {
    return this.runsLeft === 0;
  }

  make(move: PackedMove): void {
    if (move === DEAL) this.deal();
    else this.carry(cardMoved(move), sourceOf(move), targetOf(move));
  }

  writeKey(key: Key): void {
    const { faces, stockSize } = this;
    for (let column = 0; column < this.columns; column++) {
      // Columns are interchangeable, but for those that the stock has yet to deal to.
      if (stockSize > 0 && column < this.cardsPerRow) key.mix((stockSize << 16) | column);
      for (let card = this.top(column); card !== GROUND; card = this.under(card)) {
        key.mix(faces[card]! | (this.link(card) & FACE_DOWN));
      }
      key.endPart();
    }
  }

  spell(move: PackedMove): Move[] {
    if (move === DEAL) return [DRAW];
    const card = this.cards[cardMoved(move) - FIRST_CARD] as Card;
    return [{ card, from: this.columnIds[sourceOf(move)]!, to: this.columnIds[targetOf(move)]! }];
  }

  private number(card: MaybeCard): number {
    const number = FIRST_CARD + this.cards.push(card) - 1;
    this.faces[number] = card ? packFace(card) : NO_FACE;
    if (!card) this.unknown.push(number);
    return number;
  }

  private carry(card: number, from: number, to: number): void {
    const { state } = this;
    const top = this.top(from);
    state[from] = this.under(card);
    state[card] = this.top(to);
    state[to] = top;
    this.removeWholeRuns(from);
    this.removeWholeRuns(to);
  }

  private deal(): void {
    const { state } = this;
    for (let column = 0; column < this.cardsPerRow && this.stockSize > 0; column++) {
      const card = this.stock[--state[STOCK_SIZE]!]!;
      state[card] = this.top(column);
      state[column] = card;
      this.removeWholeRuns(column);
    }
  }

  private removeWholeRuns(column: number): void {
    while (this.rank(this.top(column)) === ACE) {
      const head = this.headOfRun(this.top(column));
      if (this.rank(head) !== KING) return;
      this.state[column] = this.under(head);
      this.state[RUNS_LEFT]!--;
    }
  }
}
