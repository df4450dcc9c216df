import type { PackedMove } from './board';
import { IntList } from './int-list';

/** The position that a search starts from: the first node of its tree, and the first slot of its store. */
export const ROOT = 0;

/** How each position was reached. Nodes are numbered in the order added, as the slots of a `StateStore` are. */
export class MoveTree {
  private readonly parents = new IntList();
  private readonly moves = new IntList();
  private readonly costs = new IntList();

  constructor() {
    this.parents.push(ROOT);
    this.moves.push(0);
    this.costs.push(0);
  }

  get bytes(): number {
    return this.parents.bytes + this.moves.bytes + this.costs.bytes;
  }

  /** Returns the new node. */
  add(parent: number, move: PackedMove, cost = 1): number {
    this.costs.push(this.costTo(parent) + cost);
    this.moves.push(move);
    return this.parents.push(parent);
  }

  /** The cost of all the moves from the root: their number, unless costs were given. */
  costTo(node: number): number {
    return this.costs.get(node);
  }

  pathTo(node: number): PackedMove[] {
    const path: PackedMove[] = [];
    for (let at = node; at !== ROOT; at = this.parents.get(at)) path.push(this.moves.get(at));
    return path.reverse();
  }
}
