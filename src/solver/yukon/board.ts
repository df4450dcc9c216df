import { KING, SUITS } from '../../engine/card';
import type { Move } from '../../engine/move';
import { pilesOfKind } from '../../engine/pile';
import type { AnyPosition } from '../../engine/position';
import { countCovered } from '../../engine/progress';
import { COLUMN_COUNT } from '../../variants/yukon/rules';
import { type Board, newState, type PackedMove } from '../search/board';
import { Key, wordOf } from '../search/key';
import { FOUNDATION, movedCard, packMove, sourceOf, targetOf, turnsUp, unpackMove } from './packed-move';
import { CARDS, GROUND, packCard, pairOf, RANK, SUIT, type Tables, tablesOf, UNKNOWN } from './tables';

/** The pile of a face-down card, whichever column it is in. */
export const FACE_DOWN = FOUNDATION + 1;

/** Beside cards and the ground, the key knows "the face-down cards of column n" as something to lie on. */
const DOWN_PILE = GROUND + 1;

// The state starts with three words, and then come its tables.
const [LOW, HIGH, MISFITS] = [0, 1, 2];
const UNDER = 12;
const PILES = UNDER + UNKNOWN + 1;
const TOPS = PILES + GROUND + 1;
const DOWNS = TOPS + COLUMN_COUNT;
const FOUNDATIONS = DOWNS + COLUMN_COUNT;
const DOWN_COUNT = FOUNDATIONS + SUITS.length;
const UP_COUNT = DOWN_COUNT + 1;

const nextKey = new Key();

/** A position of Yukon or a relative. Each card has a link to the one that it lies on. */
export class YukonBoard implements Board {
  readonly state: Uint8Array;
  readonly spellsAlone = true;
  readonly tables: Tables;
  /** For each card in a column, what it lies on. A chain of links ends at `GROUND`. */
  readonly under: Uint8Array;
  /** For each card: its column, `FOUNDATION` or `FACE_DOWN`. */
  readonly piles: Uint8Array;
  /** For each column, its top card or `GROUND`, and how many of its cards are face down. */
  readonly tops: Uint8Array;
  readonly downs: Uint8Array;
  /** The rank that each suit has reached. */
  readonly foundations: Uint8Array;
  private readonly words: Int32Array;

  /** Cards that the position does not know become `UNKNOWN`. `spareBytes` end the state, for the caller's own use. */
  constructor({ variant, piles }: AnyPosition, spareBytes = 0) {
    const state = newState(UP_COUNT + 1 + spareBytes);
    this.state = state;
    this.tables = tablesOf(variant.id);
    this.words = new Int32Array(state.buffer);
    this.under = state.subarray(UNDER, PILES);
    this.piles = state.subarray(PILES, TOPS).fill(FACE_DOWN, 0, GROUND);
    this.tops = state.subarray(TOPS, DOWNS).fill(GROUND);
    this.downs = state.subarray(DOWNS, FOUNDATIONS);
    this.foundations = state.subarray(FOUNDATIONS, DOWN_COUNT);
    pilesOfKind(piles, 'foundation').forEach(({ up: { length: height } }, suit) => {
      this.foundations[suit] = height;
      this.piles.fill(FOUNDATION, suit * KING, suit * KING + height);
      state[UP_COUNT]! += height;
    });
    pilesOfKind(piles, 'column').forEach((pile, column) => {
      const { down, up } = pile;
      for (const card of [...down, ...up]) {
        const packed = card ? packCard(card) : UNKNOWN;
        this.under[packed] = this.tops[column]!;
        this.tops[column] = packed;
      }
      for (const card of up) this.piles[packCard(card)] = column;
      this.downs[column] = countCovered(pile);
      state[DOWN_COUNT]! += countCovered(pile);
    });
    this.under[UNKNOWN] = GROUND;
  }

  get faceDown(): number {
    return this.state[DOWN_COUNT]!;
  }

  get onFoundations(): number {
    return this.state[UP_COUNT]!;
  }

  /** A hash of the cards that have left a place where they did not fit. Shuffling leaves it alone. */
  get misfits(): number {
    return this.words[MISFITS]!;
  }

  isWon(): boolean {
    return this.onFoundations === CARDS;
  }

  /** Whether the card shows its face, in a column or on a foundation. */
  isFaceUp(card: number): boolean {
    return this.piles[card] !== FACE_DOWN;
  }

  /** Whether the card's foundation needs it next. */
  isNext(card: number): boolean {
    return RANK[card] === this.foundations[SUIT[card]!]! + 1;
  }

  /** Whether a card may land on a host, which may be `GROUND`. */
  fits(card: number, host: number): boolean {
    return this.tables.fits[pairOf(card, host)] === 1;
  }

  /** Whether a card in a column lies where no move could have put it. */
  isMisfit(card: number): boolean {
    const host = this.under[card]!;
    return !this.fits(card, host) || !this.isFaceUp(host);
  }

  /** Whether `other` lies somewhere on `card`, in one column. */
  carries(card: number, other: number): boolean {
    let beneath = other;
    do beneath = this.under[beneath]!;
    while (beneath !== card && beneath !== GROUND);
    return beneath === card;
  }

  /** The move of a face-up card to a pile. Says nothing of whether it is legal. */
  moveOf(card: number, to: number): PackedMove {
    const from = this.piles[card]!;
    return packMove(card, from, to, from !== FOUNDATION && !this.isFaceUp(this.under[card]!));
  }

  make(move: PackedMove): void {
    const { state, words, under, piles, tops } = this;
    const card = movedCard(move);
    const from = sourceOf(move);
    const to = targetOf(move);
    this.writeKeyAfter(move, nextKey);
    words[LOW] = nextKey.low;
    words[HIGH] = nextKey.high;
    words[MISFITS] = this.misfitsAfter(move);

    const top = from === FOUNDATION ? card : tops[from]!;
    if (from === FOUNDATION) this.bank(card, -1);
    else tops[from] = under[card]!;
    if (turnsUp(move)) {
      if (tops[from] !== UNKNOWN) piles[tops[from]!] = from;
      this.downs[from]!--;
      state[DOWN_COUNT]!--;
    }
    piles[card] = to;
    if (to === FOUNDATION) this.bank(card, 1);
    else {
      for (let carried = top; carried !== card; carried = under[carried]!) piles[carried] = to;
      under[card] = tops[to]!;
      tops[to] = top;
    }
  }

  /** Of each card with what it lies on, as far as that differs from the start. The order of the columns plays no part. */
  writeKey(key: Key): void {
    key.low = this.words[LOW]!;
    key.high = this.words[HIGH]!;
  }

  writeKeyAfter(move: PackedMove, key: Key): void {
    const card = movedCard(move);
    const from = sourceOf(move);
    const to = targetOf(move);
    this.writeKey(key);
    if (to !== FOUNDATION) key.toggle(pairOf(card, this.tops[to]!));
    if (from === FOUNDATION) return;
    const host = this.under[card]!;
    key.toggle(pairOf(card, turnsUp(move) ? DOWN_PILE + from : host));
    if (turnsUp(move)) key.toggle(pairOf(host, this.downs[from]! > 1 ? DOWN_PILE + from : GROUND));
  }

  misfitsAfter(move: PackedMove): number {
    const card = movedCard(move);
    return sourceOf(move) !== FOUNDATION && this.isMisfit(card) ? this.misfits ^ wordOf(card) : this.misfits;
  }

  spell(move: PackedMove): Move[] {
    return [unpackMove(move)];
  }

  private bank(card: number, count: number): void {
    this.foundations[SUIT[card]!]! += count;
    this.state[UP_COUNT]! += count;
  }
}
