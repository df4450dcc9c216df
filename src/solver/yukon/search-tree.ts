import type { Board } from './board';
import type { PackedMove } from './packed-move';

export const ROOT = 0;
export const NO_NODE = -1;

const FIRST_CAPACITY = 1 << 10;
const WORST_SCORE = 4095;

// The fields of a node. Nodes that wait with the same score are chained through NEXT.
const PARENT = 0;
const MOVE = 1;
const NEXT = 2;
const FIELDS = 3;

/**
 * The positions that a best-first search has reached, and the queue of those that it has yet to expand.
 * A node is only a move and a parent: the one board walks through the tree to whichever node is wanted.
 */
export class SearchTree {
  private nodes = new Int32Array(FIRST_CAPACITY * FIELDS);
  private size = 1;
  private boardAt = ROOT;
  private readonly queues = new Int32Array(WORST_SCORE + 1).fill(NO_NODE);
  private bestScore = WORST_SCORE;
  private readonly descent: PackedMove[] = [];

  constructor(private readonly board: Board) {}

  get bytes(): number {
    return this.nodes.byteLength;
  }

  add(parent: number, move: PackedMove): number {
    if (this.size * FIELDS === this.nodes.length) {
      const old = this.nodes;
      this.nodes = new Int32Array(old.length * 2);
      this.nodes.set(old);
    }
    this.nodes[this.size * FIELDS + PARENT] = parent;
    this.nodes[this.size * FIELDS + MOVE] = move;
    return this.size++;
  }

  /** The lowest score is served first, and among equals the newest. */
  enqueue(node: number, score: number): void {
    const queue = Math.min(score, WORST_SCORE);
    this.nodes[node * FIELDS + NEXT] = this.queues[queue]!;
    this.queues[queue] = node;
    this.bestScore = Math.min(this.bestScore, queue);
  }

  /** The next node to expand, or `NO_NODE`. */
  dequeue(): number {
    while (this.queues[this.bestScore] === NO_NODE && this.bestScore < WORST_SCORE) this.bestScore++;
    const node = this.queues[this.bestScore]!;
    if (node !== NO_NODE) this.queues[this.bestScore] = this.nodes[node * FIELDS + NEXT]!;
    return node;
  }

  /** Sets the board to a node's position, by way of the nearest ancestor that it shares with the last one. */
  visit(node: number): void {
    const { board, nodes, descent } = this;
    let from = this.boardAt;
    let to = node;
    while (from !== to) {
      // A node is always newer than its ancestors, so the newer of the two is not the shared one.
      if (from > to) {
        board.unmake(nodes[from * FIELDS + MOVE]!);
        from = nodes[from * FIELDS + PARENT]!;
      } else {
        descent.push(nodes[to * FIELDS + MOVE]!);
        to = nodes[to * FIELDS + PARENT]!;
      }
    }
    while (descent.length > 0) board.make(descent.pop()!);
    this.boardAt = node;
  }

  lineTo(node: number): PackedMove[] {
    const line: PackedMove[] = [];
    for (let at = node; at !== ROOT; at = this.nodes[at * FIELDS + PARENT]!) line.push(this.nodes[at * FIELDS + MOVE]!);
    return line.reverse();
  }
}
