import type { Searchable } from './board';
import { IntList } from './int-list';
import { Searcher, type Status } from './searcher';

/**
 * Tries moves in the order listed, and backs up when they run out. It stores only the states along one line, so it is
 * the one to search to exhaustion. Its lines can be long where moves can be reversed.
 */
export class DepthFirst<B extends Searchable> extends Searcher<B> {
  /** Moves still to try, the next one last. Each is two items: the move, then the depth that it is made from. */
  private readonly untried = new IntList();
  /** The moves that led to the position last reached. */
  private readonly trail = new IntList();
  private hasStarted = false;

  override get bytes(): number {
    return super.bytes + this.untried.bytes + this.trail.bytes;
  }

  protected step(): Status {
    if (this.hasStarted && !this.advance()) return 'exhausted';
    this.hasStarted = true;
    const { trail, untried } = this;
    if (this.isGoal()) {
      this.path = Array.from({ length: trail.length }, (_, depth) => trail.get(depth));
      return 'found';
    }
    this.states.save(trail.length);
    for (let index = this.listMoves() - 1; index >= 0; index--) {
      untried.push(this.listedMove(index));
      untried.push(trail.length);
    }
    return 'searching';
  }

  /** Sets the board to the next new position, if there is one. */
  private advance(): boolean {
    const { trail, untried } = this;
    while (untried.length > 0) {
      trail.length = untried.pop();
      const move = untried.pop();
      this.states.load(trail.length);
      this.board.make(move);
      trail.push(move);
      if (this.isNew()) return true;
    }
    return false;
  }
}
