import type { PackedMove } from '../../search/board';
import { MoveTree, ROOT } from '../../search/move-tree';
import { StateStore } from '../../search/state-store';
import type { YukonBoard } from '../board';

/** The positions that a search has reached, and how. */
export class SearchTree extends MoveTree {
  private readonly states: StateStore;

  constructor(board: YukonBoard) {
    super();
    this.states = new StateStore(board);
    this.states.save(ROOT);
  }

  /** The board holds the new position. */
  override add(parent: number, move: PackedMove): number {
    const node = super.add(parent, move);
    this.states.save(node);
    return node;
  }

  visit(node: number): void {
    this.states.load(node);
  }
}
