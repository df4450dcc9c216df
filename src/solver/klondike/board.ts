import { pilesOfKind } from '../../engine/pile';
import type { AnyPosition } from '../../engine/position';
import { StockBoard } from '../endless-stock/board';
import { isKing, type Kind, kindAbove, kindOf, PINNED } from '../endless-stock/packed';
import { FACE_LIMIT, NO_FACE, type PackedFace, rankOfFace, suitOfFace } from '../search/face';

/** An empty column is the host of a King. No card is of this kind. */
const GAP: Kind = 1;

/** Each column's face-down cards are a stack, with the head of its run on top. */
export class KlondikeBoard extends StockBoard {
  readonly takesBack = true;
  private readonly stackOf = new Uint8Array(FACE_LIMIT);

  constructor(position: AnyPosition) {
    super(position);
    pilesOfKind(position.piles, 'column').forEach(({ down, up }, stack) => {
      const dealt = this.packAll([...down, ...up.slice(0, 1)]);
      for (const card of dealt) this.stackOf[card] = stack;
      this.addStack(dealt);
      this.showTop(stack);
      for (const card of this.packAll(up.slice(1))) this.seat(card);
    });
  }

  hostOf(card: PackedFace): Kind {
    return isKing(card) ? GAP : kindAbove(kindOf(card));
  }

  /** The engine's rule: a guest could go up instead of landing on the card, and so could that guest's guest. */
  isSafe(card: PackedFace): boolean {
    const { heights } = this;
    const [rank, suit] = [rankOfFace(card), suitOfFace(card)];
    return heights[suit ^ 1]! >= rank - 3 && heights[suit ^ 2]! >= rank - 2 && heights[suit ^ 3]! >= rank - 2;
  }

  listBlockers(cards: Uint8Array): number {
    let count = 0;
    for (let stack = this.stacks.length - 1; stack >= 0; stack--) {
      const card = this.topOfStack(stack);
      if (this.places[card] === PINNED) cards[count++] = card;
    }
    return count;
  }

  countUnder(card: PackedFace): number {
    return this.depths[this.stackOf[card]!]! - 1;
  }

  protected replace(card: PackedFace): void {
    const stack = this.stackOf[card]!;
    this.popStack(stack);
    this.showTop(stack);
  }

  /** A King that starts a column has nowhere better to go, so it is seated, as if it had been moved there. */
  private showTop(stack: number): void {
    const card = this.topOfStack(stack);
    if (this.depths[stack] === 1 && isKing(card)) {
      this.popStack(stack);
      this.seat(card);
    } else if (card !== NO_FACE) this.pin(card);
    if (this.depths[stack] === 0) this.openings[GAP]!++;
  }
}
