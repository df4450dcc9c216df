import type { Board, PackedMove } from './board';
import { MoveTree, ROOT } from './move-tree';
import { Searcher, type Status } from './searcher';

/** Reaches positions in order of distance, so every path is a shortest one. It stores every state, so keep it small. */
export class BreadthFirst<B extends Board> extends Searcher<B> {
  private readonly tree = new MoveTree();
  private next = ROOT;

  override get bytes(): number {
    return super.bytes + this.tree.bytes;
  }

  /**
   * The path to every goal within some distance, the nearest first. It goes a whole move further while it has reached
   * fewer than `usual` positions, or fewer than `most` with no goal. So a goal in sight stays so on the way to it.
   */
  nearestGoals(usual: number, most: number): PackedMove[][] {
    const paths: PackedMove[][] = [];
    while (this.next < this.nodes && this.nodes < (paths.length > 0 ? usual : most)) {
      for (const levelEnd = this.nodes; this.next < levelEnd; ) if (this.step() === 'found') paths.push(this.path);
    }
    this.status = this.next < this.nodes ? 'searching' : 'exhausted';
    this.states.load(ROOT);
    return paths;
  }

  protected step(): Status {
    if (this.next === this.nodes) return 'exhausted';
    const slot = this.next++;
    this.states.load(slot);
    if (this.isGoal()) {
      this.path = this.tree.pathTo(slot);
      return 'found';
    }
    this.expand(slot);
    return 'searching';
  }

  private expand(slot: number): void {
    const count = this.listMoves();
    for (let index = 0; index < count; index++) {
      const move = this.listedMove(index);
      if (index > 0) this.states.load(slot);
      this.board.make(move);
      if (this.isNew()) this.states.save(this.tree.add(slot, move));
    }
  }
}
