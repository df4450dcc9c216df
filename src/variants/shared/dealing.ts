import { ACE, type Card, cardOf, KING, suitOf } from '../../engine/card';
import type { Pile, PileId, PileKind } from '../../engine/pile';

export function pile(id: PileId, kind: PileKind, down: readonly Card[] = [], up: readonly Card[] = []): Pile {
  return { id, kind, down, up };
}

/** An empty foundation for each thirteen cards of an unshuffled deck. */
export function foundationsFor(deck: readonly Card[], baseRank = ACE): Pile[] {
  const suits = deck.filter((_, index) => index % KING === 0).map(suitOf);
  return suits.map((suit, index) => {
    const earlier = suits.slice(0, index).filter((other) => other === suit).length;
    return { ...pile(`F${suit}${earlier > 0 ? earlier + 1 : ''}`, 'foundation'), base: cardOf(baseRank, suit) };
  });
}

/** The numbers from `first` to `last`, in either direction. */
export function range(first: number, last: number): number[] {
  const step = last < first ? -1 : 1;
  return Array.from({ length: Math.abs(last - first) + 1 }, (_, index) => first + index * step);
}

/** Deals from the end of a shuffled deck. */
export class Dealer {
  readonly columns: readonly (Pile & { down: Card[]; up: Card[] })[];
  /** The cards not dealt yet, the next one last. */
  readonly rest: Card[];

  constructor(shuffled: readonly Card[], columnCount: number) {
    this.rest = [...shuffled];
    this.columns = range(1, columnCount).map((id) => ({ id: String(id), kind: 'column', down: [], up: [] }));
  }

  /** In the order dealt. */
  take(count: number): Card[] {
    return this.rest.splice(-count).reverse();
  }

  /** A card to each of these columns, counted from 1, for as long as the deck lasts. */
  row(side: 'down' | 'up', columns: readonly number[] = range(1, this.columns.length)): void {
    for (const column of columns) this.columns[column - 1]?.[side].push(...this.take(1));
  }

  /** Whole rows, left to right. */
  rows(side: 'down' | 'up', count: number): void {
    for (let row = 0; row < count; row++) this.row(side);
  }
}
