import { pileById, pilesOfKind, RESERVE } from '../../engine/pile';
import type { AnyPosition } from '../../engine/position';
import { StockBoard } from '../endless-stock/board';
import {
  BANKED,
  FIRST_FACE,
  FIRST_KIND,
  IN_RESERVE,
  KIND_LIMIT,
  type Kind,
  kindAbove,
  kindBelow,
  kindOf,
  PINNED,
  type Place,
} from '../endless-stock/packed';
import { FACE_LIMIT, NO_FACE, type PackedFace } from '../search/face';

const RESERVE_STACK = 0;

/**
 * The reserve is the one stack. While it lasts, the card that starts each column is pinned. After that every card is
 * seated, and an opening below zero counts a run that has no host, and so takes a column of its own.
 */
export class CanfieldBoard extends StockBoard {
  readonly takesBack = false;
  private readonly columnCount: number;

  constructor(position: AnyPosition) {
    super(position);
    const columns = pilesOfKind(position.piles, 'column');
    this.columnCount = columns.length;
    for (const { up } of columns) {
      this.packAll(up).forEach((card, index) => (index === 0 ? this.pin(card) : this.seat(card)));
    }
    const { down, up } = pileById(position.piles, RESERVE)!;
    this.addStack(this.packAll([...down, ...up]));
    this.showReserve();
  }

  hostOf(card: PackedFace): Kind {
    return kindAbove(kindOf(card));
  }

  /** The engine's rule: both cards that could land on it are up. */
  isSafe(card: PackedFace): boolean {
    const guest = kindBelow(kindOf(card)) << 1;
    return this.places[guest] === BANKED && this.places[guest + 1] === BANKED;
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
  protected countSpareColumns(): number {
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
