import { ACE, KING } from '../../engine/card';
import { pileById, pilesOfKind, RESERVE } from '../../engine/pile';
import type { AnyPosition } from '../../engine/position';
import { StockBoard } from '../endless-stock/board';
import {
  FIRST_FACE,
  FIRST_KIND,
  IN_RESERVE,
  KIND_LIMIT,
  type Kind,
  kindAbove,
  kindOf,
  PINNED,
  type Place,
} from '../endless-stock/packed';
import { FACE_LIMIT, NO_FACE, type PackedFace, rankOfFace, suitOfFace } from '../search/face';

const RESERVE_STACK = 0;

/**
 * The reserve is the one stack. While it lasts, the card that starts each column is pinned. After that every card is
 * seated, and an opening below zero counts a run that has no host, and so takes a column of its own.
 *
 * Kings land on Aces, so a run of 26 cards ends in a host for its own head. The board then allows a move that the rules
 * do not. A loss is still a proof, but wins and hints are spelled out before they are believed.
 */
export class CanfieldBoard extends StockBoard {
  readonly takesBack = false;
  private readonly columnCount: number;

  constructor(position: AnyPosition) {
    super(position);
    const columns = pilesOfKind(position.piles, 'column');
    this.columnCount = columns.length;
    for (const { up } of columns) {
      const [first, ...rest] = this.packAll(up);
      if (first) this.pin(first);
      for (const card of rest) this.seat(card);
    }
    const { down, up } = pileById(position.piles, RESERVE)!;
    this.addStack(this.packAll([...down, ...up]));
    this.showReserve();
  }

  hostOf(card: PackedFace): Kind {
    return kindAbove(kindOf(card));
  }

  /**
   * A card is safe if both its guests are up, which is the engine's rule. It is also safe by Klondike's, if neither a
   * guest nor a guest's guest can be a base card, which might carry more. Banking a pinned card brings the reserve's top
   * in early, at no cost: from a column it has every move that it had before, and each brings in the next card.
   */
  isSafe(card: PackedFace): boolean {
    const [rank, suit] = [rankOfFace(card), suitOfFace(card)];
    const otherColour = Math.min(this.heights[suit ^ 2]!, this.heights[suit ^ 3]!);
    if (rank === ACE) return otherColour === KING;
    return (
      otherColour >= rank - 1 ||
      (rank > 2 && otherColour >= rank - 2 && this.heights[suit ^ 1]! >= Math.max(rank - 3, 1))
    );
  }

  listBlockers(cards: Uint8Array): number {
    if (this.depths[RESERVE_STACK] === 0) return 0;
    const { places } = this;
    let count = 0;
    for (let card = FIRST_FACE; card < FACE_LIMIT; card++) {
      if (places[card] === PINNED || places[card] === IN_RESERVE) cards[count++] = card;
    }
    return count;
  }

  countUnder(card: PackedFace): number {
    return this.places[card] === IN_RESERVE ? this.hiddenCount : 0;
  }

  override hasRoomOn(kind: Kind): boolean {
    return super.hasRoomOn(kind) || this.countSpareColumns() > 0;
  }

  /** The columns that are empty once every run that has a host is put on it. */
  private countSpareColumns(): number {
    if (this.depths[RESERVE_STACK]! > 0) return 0;
    const { openings } = this;
    let spare = this.columnCount;
    for (let kind = FIRST_KIND; kind < KIND_LIMIT; kind++) if (openings[kind]! < 0) spare += openings[kind]!;
    return spare;
  }

  protected replace(_card: PackedFace, place: Place): void {
    if (place === PINNED) this.pin(this.topOfStack(RESERVE_STACK));
    this.popStack(RESERVE_STACK);
    this.showReserve();
  }

  private showReserve(): void {
    const top = this.topOfStack(RESERVE_STACK);
    if (top !== NO_FACE) this.places[top] = IN_RESERVE;
    if (this.depths[RESERVE_STACK] === 0) this.unpinAll();
  }

  private unpinAll(): void {
    for (let card = FIRST_FACE; card < FACE_LIMIT; card++) {
      if (this.places[card] !== PINNED) continue;
      this.openings[kindOf(card)]!--;
      this.seat(card);
    }
  }
}
