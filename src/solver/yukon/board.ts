import { DECK, KING, SUITS } from '../../engine/card';
import { mersenneTwister } from '../../engine/mersenne-twister';
import { pilesOfKind } from '../../engine/pile';
import type { AnyPosition } from '../../engine/position';
import { COLUMN_COUNT } from '../../variants/yukon/rules';
import { FOUNDATION, movedCard, type PackedMove, packMove, sourceOf, targetOf, turnsUp } from './packed-move';
import { CARDS, PAIRS, packCard, pairOf, RANK, SUIT, type Tables, tablesOf, UNKNOWN } from './tables';

/** What the deepest card of a column lies on, and the top of an empty column. */
export const GROUND = UNKNOWN + 1;
/** Cells set aside for each column. */
export const STRIDE = 64;

// Beside cards and the ground, the hash knows "the face-down cards of column n" as something to lie on.
const FACE_DOWN = GROUND + 1;
const randomWord = mersenneTwister([CARDS]);
const LOW_KEYS = Int32Array.from({ length: PAIRS }, randomWord);
const HIGH_KEYS = Int32Array.from({ length: PAIRS }, randomWord);

/** A position in typed arrays, changed in place by `make` and `unmake`. Only those two may write to it. */
export class Board {
  readonly tables: Tables;
  /** The card at `column * STRIDE + depth`, the deepest first. */
  readonly cells = new Uint8Array(COLUMN_COUNT * STRIDE);
  /** For each column, how many cards it holds, and how many of those are face down. */
  readonly heights = new Uint8Array(COLUMN_COUNT);
  readonly downs = new Uint8Array(COLUMN_COUNT);
  /** For each card, its column or `FOUNDATION`, and its depth in that column. */
  readonly piles = new Uint8Array(CARDS + 1);
  readonly depths = new Uint8Array(CARDS + 1);
  /** The rank that each suit has reached. */
  readonly foundations = new Uint8Array(SUITS.length);
  faceDown = 0;
  onFoundations = 0;
  /**
   * A 64-bit hash of each card with what it lies on. A move changes one such pair, and the order of the columns
   * plays no part. Hashes compare only between boards that began as the same position.
   */
  hashLow = 0;
  hashHigh = 0;
  /** The same for only those cards that do not fit what they lie on, so shuffling leaves it alone. */
  misfitHash = 0;
  /** 1 for each card that is face up in a column or on a foundation. */
  private readonly shown = new Uint8Array(CARDS + 1);

  /** Face-down cards that the position does not know become `UNKNOWN`. */
  constructor({ variant, piles }: AnyPosition) {
    this.tables = tablesOf(variant.id);
    pilesOfKind(piles, 'foundation').forEach(({ up: { length: height } }, suit) => {
      this.foundations[suit] = height;
      this.onFoundations += height;
      this.piles.fill(FOUNDATION, suit * KING, suit * KING + height);
      this.shown.fill(1, suit * KING, suit * KING + height);
    });
    pilesOfKind(piles, 'column').forEach(({ down, up }, column) => {
      for (const card of [...down, ...up]) this.push(card ? packCard(card) : UNKNOWN, column);
      for (const card of up) this.shown[packCard(card)] = 1;
      this.downs[column] = down.length;
      this.faceDown += down.length;
    });
  }

  get isWon(): boolean {
    return this.onFoundations === DECK.length;
  }

  /** The card at a depth of a column; `GROUND` at depth -1. */
  cardAt(column: number, depth: number): number {
    return depth < 0 ? GROUND : this.cells[column * STRIDE + depth]!;
  }

  top(column: number): number {
    return this.cardAt(column, this.heights[column]! - 1);
  }

  /** Whether the card shows its face, in a column or on a foundation. */
  isFaceUp(card: number): boolean {
    return this.shown[card] === 1;
  }

  /** Whether the card's foundation needs it next. */
  isNext(card: number): boolean {
    return RANK[card] === this.foundations[SUIT[card]!]! + 1;
  }

  /** Whether a card may land on a host, which may be `GROUND`. */
  fits(card: number, host: number): boolean {
    return (host === GROUND ? this.tables.fills[card] : this.tables.fits[pairOf(card, host)]) === 1;
  }

  /** The move of a face-up card to a pile. Says nothing of whether it is legal. */
  moveOf(card: number, to: number): PackedMove {
    const from = this.piles[card]!;
    const depth = this.depths[card]!;
    return packMove(card, from, to, from !== FOUNDATION && depth > 0 && depth === this.downs[from]);
  }

  make(move: PackedMove): void {
    this.carry(movedCard(move), sourceOf(move), targetOf(move));
    if (turnsUp(move)) this.turnUp(sourceOf(move));
  }

  /** Takes back the move that was made last. */
  unmake(move: PackedMove): void {
    if (turnsUp(move)) this.turnDown(sourceOf(move));
    this.carry(movedCard(move), targetOf(move), sourceOf(move));
  }

  private carry(card: number, from: number, to: number): void {
    if (to !== FOUNDATION) this.toggle(card, this.support(to, this.heights[to]!));
    if (from === FOUNDATION) {
      this.foundations[SUIT[card]!]!--;
      this.onFoundations--;
      this.push(card, to);
      return;
    }
    const depth = this.depths[card]!;
    const end = from * STRIDE + this.heights[from]!;
    this.toggle(card, this.support(from, depth));
    this.heights[from] = depth;
    if (to === FOUNDATION) {
      this.foundations[SUIT[card]!]!++;
      this.onFoundations++;
      this.piles[card] = FOUNDATION;
    } else {
      for (let cell = from * STRIDE + depth; cell < end; cell++) this.push(this.cells[cell]!, to);
    }
  }

  private push(card: number, column: number): void {
    const depth = this.heights[column]!++;
    this.cells[column * STRIDE + depth] = card;
    this.piles[card] = column;
    this.depths[card] = depth;
  }

  private turnUp(column: number): void {
    const depth = --this.downs[column]!;
    this.faceDown--;
    this.show(column, depth, 1);
  }

  private turnDown(column: number): void {
    this.show(column, this.downs[column]!, 0);
    this.downs[column]!++;
    this.faceDown++;
  }

  private show(column: number, depth: number, shown: number): void {
    const card = this.cardAt(column, depth);
    this.shown[card] = shown;
    if (card === UNKNOWN) this.toggle(FACE_DOWN + column, depth);
    else this.toggle(card, this.support(column, depth));
  }

  /** What the hash takes a face-up card at this depth to lie on. */
  private support(column: number, depth: number): number {
    return depth > 0 && depth === this.downs[column] ? FACE_DOWN + column : this.cardAt(column, depth - 1);
  }

  private toggle(card: number, support: number): void {
    this.hashLow ^= LOW_KEYS[pairOf(card, support)]!;
    this.hashHigh ^= HIGH_KEYS[pairOf(card, support)]!;
    if (!this.fits(card, support)) this.misfitHash ^= LOW_KEYS[pairOf(card, support)]!;
  }
}
