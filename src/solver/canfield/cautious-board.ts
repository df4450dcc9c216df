import { FIRST_KIND, isInColumn, KIND_LIMIT, type Kind } from '../endless-stock/packed';
import { CanfieldBoard } from './board';

/**
 * A run of 26 cards comes round to its own start, so the host that the board counts on can be the end of the very run
 * that needs it. Where such a run might exist, this board asks for a second host or a second spare column. So every
 * move that it allows can be played, but it may miss one.
 */
export class CautiousBoard extends CanfieldBoard {
  override hasRoomOn(kind: Kind): boolean {
    if (!super.hasRoomOn(kind)) return false;
    return this.openings[kind]! > 1 || !this.showsEveryKind() || this.countSpareColumns() > 1;
  }

  private showsEveryKind(): boolean {
    const { places } = this;
    for (let kind = FIRST_KIND; kind < KIND_LIMIT; kind++) {
      if (!isInColumn(places[kind * 2]!) && !isInColumn(places[kind * 2 + 1]!)) return false;
    }
    return true;
  }
}
