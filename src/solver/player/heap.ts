/** Nodes that wait their turn, the highest priority first. */
export class Heap {
  size = 0;
  private readonly nodes: Int32Array;
  private readonly priorities: Float64Array;

  constructor(capacity: number) {
    this.nodes = new Int32Array(capacity);
    this.priorities = new Float64Array(capacity);
  }

  push(node: number, priority: number): void {
    const { nodes, priorities } = this;
    let at = this.size++;
    for (let up = (at - 1) >> 1; at > 0 && priorities[up]! < priority; at = up, up = (at - 1) >> 1) {
      nodes[at] = nodes[up]!;
      priorities[at] = priorities[up]!;
    }
    nodes[at] = node;
    priorities[at] = priority;
  }

  pop(): number {
    const { nodes, priorities } = this;
    const top = nodes[0]!;
    const last = --this.size;
    let at = 0;
    for (let down = 1; down < last; at = down, down = 2 * at + 1) {
      if (down + 1 < last && priorities[down + 1]! > priorities[down]!) down++;
      if (priorities[down]! <= priorities[last]!) break;
      nodes[at] = nodes[down]!;
      priorities[at] = priorities[down]!;
    }
    nodes[at] = nodes[last]!;
    priorities[at] = priorities[last]!;
    return top;
  }
}
