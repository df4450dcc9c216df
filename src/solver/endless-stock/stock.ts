import { FACE_LIMIT, type PackedFace } from '../search/face';
import { IN_STOCK } from './packed';

const SIZE = 0;
const WASTE = 1;
const LAST_DRAWS = 2;

/**
 * The stock and the waste as one row of cards, with the waste first. Drawing never changes the order of the row, so
 * draws are not searched: each card that they can bring to the top is playable, as in Blake and Gent's Solvitaire.
 */
export class EndlessStock {
  static readonly BYTES = 3;
  /** Filled by `listReachable`. */
  readonly reachable = new Uint8Array(FACE_LIMIT);
  /** As it was at first. */
  readonly row: Uint8Array;

  /** `counts` and `places` are parts of the board's state. A card is in the row while its place is `IN_STOCK`. */
  constructor(
    waste: readonly PackedFace[],
    toDraw: readonly PackedFace[],
    readonly cardsPerDraw: number,
    private readonly counts: Uint8Array,
    private readonly places: Uint8Array,
  ) {
    this.row = Uint8Array.from([...waste, ...toDraw]);
    for (const card of this.row) places[card] = IN_STOCK;
    counts[SIZE] = this.row.length;
    counts[WASTE] = waste.length;
  }

  get size(): number {
    return this.counts[SIZE]!;
  }

  /** How many draws it took to reach the card that was taken last. */
  get lastDraws(): number {
    return this.counts[LAST_DRAWS]!;
  }

  /** The size of the waste if the rest of this pass shows other cards than a fresh pass does, and otherwise 0. */
  get offset(): number {
    const waste = this.counts[WASTE]!;
    return this.isInStep(waste) ? 0 : waste;
  }

  listAll(cards: Uint8Array): void {
    const { row, places } = this;
    for (let at = 0, count = 0; at < row.length; at++) if (places[row[at]!] === IN_STOCK) cards[count++] = row[at]!;
  }

  /** Lists the cards that draws can bring to the top, from the end of the row, and returns how many. */
  listReachable(): number {
    const { row, places, reachable, cardsPerDraw, size, offset } = this;
    let count = 0;
    let nextInPass = size - (size % cardsPerDraw);
    let nextFromOffset = offset === 0 ? 0 : size - ((size - offset) % cardsPerDraw);
    for (let at = row.length - 1, number = size; number > 0; at--) {
      if (places[row[at]!] !== IN_STOCK) continue;
      if (number === size || number === nextInPass || number === nextFromOffset) reachable[count++] = row[at]!;
      if (number === nextInPass) nextInPass -= cardsPerDraw;
      if (number === nextFromOffset && number > offset) nextFromOffset -= cardsPerDraw;
      number--;
    }
    return count;
  }

  /** How many draws bring a card to the top, turning the waste over included. Infinity if none do. */
  drawsTo(card: PackedFace): number {
    return this.drawsToNumber(this.numberOf(card));
  }

  /** Draws as far as a card and takes it. The caller then gives it its new place. */
  take(card: PackedFace): void {
    const number = this.numberOf(card);
    this.counts[LAST_DRAWS] = this.drawsToNumber(number);
    this.counts[WASTE] = number - 1;
    this.counts[SIZE]!--;
  }

  private drawsToNumber(number: number): number {
    const { cardsPerDraw, size } = this;
    const waste = this.counts[WASTE]!;
    const isInThisPass = number >= waste && (number === size || (number - waste) % cardsPerDraw === 0);
    if (isInThisPass) return Math.ceil((number - waste) / cardsPerDraw);
    if (!this.isInStep(number)) return Infinity;
    return Math.ceil((size - waste) / cardsPerDraw) + 1 + Math.ceil(number / cardsPerDraw);
  }

  /** Whether a fresh pass stops after so many cards. */
  private isInStep(cards: number): boolean {
    return cards % this.cardsPerDraw === 0 || cards === this.size;
  }

  /** A card's place in the row, counted from 1. */
  private numberOf(card: PackedFace): number {
    const { row, places } = this;
    let number = 1;
    for (let at = 0; row[at] !== card; at++) if (places[row[at]!] === IN_STOCK) number++;
    return number;
  }
}
