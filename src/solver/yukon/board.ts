import { DECK, KING, SUITS } from '../../engine/card';
import { pilesOfKind } from '../../engine/pile';
import type { AnyPosition } from '../../engine/position';
import { COLUMN_COUNT } from '../../variants/yukon/rules';
import { Hash } from './hash';
import { FOUNDATION, movedCard, type PackedMove, packMove, sourceOf, targetOf, turnsUp } from './packed-move';
import { CARDS, packCard, pairOf, RANK, SUIT, type Tables, tablesOf, UNKNOWN } from './tables';

/** What the deepest card of a column lies on, and the top of an empty column. */
export const GROUND = UNKNOWN + 1;
/** Cells set aside for each column. */
export const STRIDE = 64;

// Beside cards and the ground, the hash knows "the face-down cards of column n" as something to lie on.
const FACE_DOWN = GROUND + 1;

/** A position in typed arrays, changed in place by `make` and `unmake`. Only those two may write to it. */
export class YukonBoard {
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
  readonly hash = new Hash();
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
    this.rehash(this.hash, move);
    this.carry(movedCard(move), sourceOf(move), targetOf(move));
    if (turnsUp(move)) this.turnUp(sourceOf(move));
  }

  /** Takes back the move that was made last. */
  unmake(move: PackedMove): void {
    if (turnsUp(move)) this.turnDown(sourceOf(move));
    this.carry(movedCard(move), targetOf(move), sourceOf(move));
    this.rehash(this.hash, move);
  }

  /** Changes a hash as a move that is about to be made would. */
  rehash(hash: Hash, move: PackedMove): void {
    const card = movedCard(move);
    const from = sourceOf(move);
    const to = targetOf(move);
    if (to !== FOUNDATION) hash.toggle(pairOf(card, this.top(to)), true);
    if (from === FOUNDATION) return;
    const depth = this.depths[card]!;
    const support = turnsUp(move) ? FACE_DOWN + from : this.cardAt(from, depth - 1);
    hash.toggle(pairOf(card, support), this.fits(card, support));
    if (!turnsUp(move)) return;
    const turned = this.cardAt(from, depth - 1);
    const under = depth > 1 ? FACE_DOWN + from : GROUND;
    if (turned === UNKNOWN) hash.toggle(pairOf(FACE_DOWN + from, depth - 1), false);
    else hash.toggle(pairOf(turned, under), this.fits(turned, under));
  }

  private carry(card: number, from: number, to: number): void {
    if (from === FOUNDATION) {
      this.foundations[SUIT[card]!]!--;
      this.onFoundations--;
      this.push(card, to);
      return;
    }
    const depth = this.depths[card]!;
    const end = from * STRIDE + this.heights[from]!;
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
    this.shown[this.cardAt(column, --this.downs[column]!)] = 1;
    this.faceDown--;
  }

  private turnDown(column: number): void {
    this.shown[this.cardAt(column, this.downs[column]!++)] = 0;
    this.faceDown++;
  }
}
