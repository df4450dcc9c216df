import type { Solution } from '../engine/advice';
import type { Position } from '../engine/position';
import { Board } from './board';
import { unpackMove } from './packed-move';
import { Search } from './search';

/** The search gives up at whichever limit comes first. With `nodes` alone, every device gets the same answer. */
export interface Budget {
  readonly nodes?: number;
  readonly ms?: number;
}

const NODES_PER_SLICE = 1000;
const MOST_BYTES = 60 * 2 ** 20;

export function solve(position: Position, budget: Budget): Solution {
  const slices = solveInSlices(position, budget);
  for (;;) {
    const slice = slices.next();
    if (slice.done) return slice.value;
  }
}

/** `solve`, pausing every millisecond or so to yield the count of nodes. Any number may be under way at once. */
export function* solveInSlices(position: Position, budget: Budget): Generator<number, Solution> {
  const { nodes = Infinity, ms = Infinity } = budget;
  const deadline = performance.now() + ms;
  const search = new Search(new Board(position));
  for (;;) {
    search.run(Math.min(nodes, search.nodes + NODES_PER_SLICE));
    const isSpent = search.nodes >= nodes || search.bytes > MOST_BYTES || performance.now() >= deadline;
    if (search.verdict !== 'unknown' || isSpent) break;
    yield search.nodes;
  }
  return { verdict: search.verdict, line: search.line.map(unpackMove), nodes: search.nodes };
}
