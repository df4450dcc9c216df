import { type Card, KING, SUITS } from '../../engine/card';
import { DRAW, FOUNDATION, type Move } from '../../engine/move';
import { type AnyPile, pileById, pilesOfKind, STOCK, topOf, WASTE } from '../../engine/pile';
import type { AnyPosition } from '../../engine/position';
import { type Board, newState, type PackedMove } from '../search/board';
import { NO_FACE, type PackedFace, packFace, RANK_STEP, suitOfFace } from '../search/face';
import type { Key } from '../search/key';

export const COLUMN_COUNT = 10;
/** A move is from a column or the waste, to a column or home. */
export const FROM_WASTE = COLUMN_COUNT;
export const TO_HOME = COLUMN_COUNT;
export const DRAW_MOVE: PackedMove = 0xff;
export const CARD_COUNT = 2 * SUITS.length * KING;

export function packMove(from: number, to: number): PackedMove {
  return (from << 4) | to;
}

const MOST_IN_TALON = 64;

// Where each table starts in the state.
const TAKEN = 0;
const NEEDED = TAKEN + MOST_IN_TALON / 8;
const COUNTS = NEEDED + 2 * SUITS.length;
const BURIED = COUNTS + 4;
const HEADS = BURIED + COLUMN_COUNT;
const TOPS = HEADS + COLUMN_COUNT;
const STATE_BYTES = TOPS + COLUMN_COUNT;

const [DRAWN, WASTE_END, HOME_COUNT] = [COUNTS, COUNTS + 1, COUNTS + 2];

/**
 * Cards only land in suit, so a column is always some of the cards that it started with, under one run. And the waste
 * is the cards drawn so far, less those taken. That makes a position 52 bytes.
 */
export class FortyThievesBoard implements Board {
  readonly state = newState(STATE_BYTES);
  /** By column: the cards that it started with. */
  readonly columns: readonly Uint8Array[];
  /** The waste from the bottom, then the stock in the order drawn. A card that is not known is `NO_FACE`. */
  readonly talon: Uint8Array;
  /** By column: how many of those cards lie under its run. */
  readonly buried = this.state.subarray(BURIED, HEADS);
  /** By column: the highest card of its run, and the lowest. `NO_FACE` if it is empty. */
  readonly heads = this.state.subarray(HEADS, TOPS);
  readonly tops = this.state.subarray(TOPS, STATE_BYTES);
  /** The face that each suit's higher foundation needs, then the same for the lower ones. */
  readonly needed = this.state.subarray(NEEDED, COUNTS);

  constructor({ piles }: AnyPosition) {
    const { state } = this;
    const waste = pileById(piles, WASTE)!.up;
    const stock = [...pileById(piles, STOCK)!.down].reverse();
    this.talon = Uint8Array.from([...waste, ...stock], (card) => (card ? packFace(card) : NO_FACE));
    state[DRAWN] = state[WASTE_END] = waste.length;
    this.columns = pilesOfKind(piles, 'column').map(({ up }) => Uint8Array.from(up, packFace));
    this.columns.forEach(({ length }, column) => {
      this.buried[column] = length;
      this.uncoverRun(column);
    });
    this.needed.set([...SUITS, ...SUITS].map((_, at) => RANK_STEP + suitOfFace(at)));
    for (const { up } of pilesOfKind(piles, 'foundation')) for (const card of up) this.bank(packFace(card));
  }

  /** How many cards of the talon have left the stock. */
  get drawn(): number {
    return this.state[DRAWN]!;
  }

  /** One past the place in the talon of the waste's top card. */
  get wasteEnd(): number {
    return this.state[WASTE_END]!;
  }

  get atHome(): number {
    return this.state[HOME_COUNT]!;
  }

  isWon(): boolean {
    return this.atHome === CARD_COUNT;
  }

  isTaken(place: number): boolean {
    return (this.state[TAKEN + (place >> 3)]! & (1 << (place & 7))) !== 0;
  }

  /** The top card of a column or of the waste, or `NO_FACE`. */
  topOf(from: number): PackedFace {
    if (from !== FROM_WASTE) return this.tops[from]!;
    return this.wasteEnd > 0 ? this.talon[this.wasteEnd - 1]! : NO_FACE;
  }

  make(move: PackedMove): void {
    const { state, heads, tops } = this;
    if (move === DRAW_MOVE) {
      state[WASTE_END] = ++state[DRAWN]!;
      return;
    }
    const card = this.take(move >> 4);
    const to = move & 0xf;
    if (to === TO_HOME) this.bank(card);
    else {
      if (heads[to] === NO_FACE) heads[to] = card;
      tops[to] = card;
    }
  }

  writeKey(key: Key): void {
    const { buried, heads, tops } = this;
    key.mixBytes(this.state, TAKEN, BURIED);
    key.endPart();
    for (let column = 0; column < COLUMN_COUNT; column++) {
      // A column that is only a run could be any column.
      const beneath = buried[column]! > 0 ? (column << 8) | buried[column]! : 0;
      key.mix((beneath << 16) | (heads[column]! << 8) | tops[column]!);
      key.endPart();
    }
  }

  spell(move: PackedMove, { piles }: AnyPosition): Move[] {
    if (move === DRAW_MOVE) return [DRAW];
    const [from, to] = [move >> 4, move & 0xf];
    const source = (from === FROM_WASTE ? pileById(piles, WASTE) : piles[from]) as AnyPile;
    return [{ card: topOf(source) as Card, from: source.id, to: to === TO_HOME ? FOUNDATION : piles[to]!.id }];
  }

  private take(from: number): PackedFace {
    const { state } = this;
    const card = this.topOf(from);
    if (from === FROM_WASTE) {
      const place = this.wasteEnd - 1;
      state[TAKEN + (place >> 3)]! |= 1 << (place & 7);
      while (this.wasteEnd > 0 && this.isTaken(this.wasteEnd - 1)) state[WASTE_END]!--;
    } else if (card === this.heads[from]) this.uncoverRun(from);
    else this.tops[from] = card + RANK_STEP;
    return card;
  }

  /** Makes the column's run of its topmost buried cards. */
  private uncoverRun(column: number): void {
    const cards = this.columns[column]!;
    let buried = this.buried[column]!;
    let head = buried > 0 ? cards[--buried]! : NO_FACE;
    this.tops[column] = head;
    while (buried > 0 && cards[buried - 1] === head + RANK_STEP) head = cards[--buried]!;
    this.heads[column] = head;
    this.buried[column] = buried;
  }

  private bank(card: PackedFace): void {
    const suit = suitOfFace(card);
    this.needed[this.needed[suit] === card ? suit : suit + SUITS.length] = card + RANK_STEP;
    this.state[HOME_COUNT]!++;
  }
}
