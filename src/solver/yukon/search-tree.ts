import { IntList } from '../search/int-list';
import { ROOT } from '../search/move-tree';
import type { YukonBoard } from './board';
import { NO_MOVE, type PackedMove } from './packed-move';

/**
 * The positions that a search has reached. A node is only a move and a parent: the one board walks through the tree
 * to whichever node is wanted.
 */
export class SearchTree {
  private readonly parents = new IntList();
  private readonly moves = new IntList();
  private boardAt = ROOT;
  private readonly descent: PackedMove[] = [];

  constructor(private readonly board: YukonBoard) {
    this.add(ROOT, NO_MOVE);
  }

  get bytes(): number {
    return this.parents.bytes + this.moves.bytes;
  }

  add(parent: number, move: PackedMove): number {
    this.moves.push(move);
    return this.parents.push(parent);
  }

  /** Sets the board to a node's position, by way of the nearest ancestor that it shares with the last one. */
  visit(node: number): void {
    const { board, parents, moves, descent } = this;
    let from = this.boardAt;
    let to = node;
    while (from !== to) {
      // A node is always newer than its ancestors, so the newer of the two is not the shared one.
      if (from > to) {
        board.unmake(moves.get(from));
        from = parents.get(from);
      } else {
        descent.push(moves.get(to));
        to = parents.get(to);
      }
    }
    while (descent.length > 0) board.make(descent.pop()!);
    this.boardAt = node;
  }

  lineTo(node: number): PackedMove[] {
    const line: PackedMove[] = [];
    for (let at = node; at !== ROOT; at = this.parents.get(at)) line.push(this.moves.get(at));
    return line.reverse();
  }
}
