import type { PackedMove } from '../search/board';
import type { Key } from '../search/key';
import { scramble } from '../search/key-set';

export const MOST_NODES = 1 << 16;
export const ROOT = 0;
export const NO_NODE = -1;
const SLOT_BITS = 17;
const SLOT_MASK = (1 << SLOT_BITS) - 1;

/** The positions of one look ahead, each with its state and the shortest way to it so far. It is used over and over. */
export class Graph {
  size = 0;
  readonly parents = new Int32Array(MOST_NODES);
  readonly moves = new Int32Array(MOST_NODES);
  readonly lengths = new Int32Array(MOST_NODES);
  private readonly keys = new Int32Array(2 * MOST_NODES);
  /** An open-addressed table of nodes, each plus one. */
  private readonly slots = new Int32Array(SLOT_MASK + 1);
  private readonly slotsUsed = new Int32Array(MOST_NODES);
  private states = new Int32Array(1 << 16);
  private words: Int32Array = new Int32Array(0);

  clear(state: Uint8Array): void {
    while (this.size > 0) this.slots[this.slotsUsed[--this.size]!] = 0;
    this.words = new Int32Array(state.buffer);
  }

  /** Notes a way to the present state. Returns its node if it is new and there is room. */
  reach({ low, high }: Key, parent: number, move: PackedMove, length: number): number {
    const { slots, keys } = this;
    let slot = scramble(low ^ scramble(high)) >>> (32 - SLOT_BITS);
    for (; slots[slot] !== 0; slot = (slot + 1) & SLOT_MASK) {
      const known = slots[slot]! - 1;
      if (keys[2 * known] !== low || keys[2 * known + 1] !== high) continue;
      // States that share a key may have their columns in another order, and then the moves beyond would not fit.
      if (length < this.lengths[known]! && this.holds(known)) this.link(known, parent, move, length);
      return NO_NODE;
    }
    if (this.size === MOST_NODES) return NO_NODE;
    const node = this.size++;
    slots[slot] = node + 1;
    this.slotsUsed[node] = slot;
    keys[2 * node] = low;
    keys[2 * node + 1] = high;
    this.link(node, parent, move, length);
    this.save(node);
    return node;
  }

  load(node: number): void {
    const { words, states } = this;
    for (let at = 0, from = node * words.length; at < words.length; at++) words[at] = states[from + at]!;
  }

  pathTo(node: number): PackedMove[] {
    const path: PackedMove[] = [];
    for (let at = node; at !== ROOT; at = this.parents[at]!) path.push(this.moves[at]!);
    return path.reverse();
  }

  private link(node: number, parent: number, move: PackedMove, length: number): void {
    this.parents[node] = parent;
    this.moves[node] = move;
    this.lengths[node] = length;
  }

  private holds(node: number): boolean {
    const { words, states } = this;
    return words.every((word, at) => word === states[node * words.length + at]);
  }

  private save(node: number): void {
    const { words } = this;
    if ((node + 1) * words.length > this.states.length) {
      const old = this.states;
      this.states = new Int32Array(2 * old.length);
      this.states.set(old);
    }
    const { states } = this;
    for (let at = 0, to = node * words.length; at < words.length; at++) states[to + at] = words[at]!;
  }
}
