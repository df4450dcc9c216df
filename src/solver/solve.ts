import type { Solution } from '../engine/advice';
import type { Position } from '../engine/position';
import { atOnce } from '../util/slices';
import { MOST_BYTES, type Solver } from './solver';

/** The search gives up at whichever limit comes first. With `nodes` alone, every device gets the same answer. */
export interface Budget {
  readonly nodes?: number;
  readonly ms?: number;
}

type Searcher = Pick<Solver, 'search'>;

const NODES_PER_SLICE = 400;

export function solve(solver: Searcher, position: Position, budget: Budget): Solution {
  return atOnce(solveInSlices(solver, position, budget));
}

/** `solve`, pausing every millisecond or so to yield the count of nodes. Any number may be under way at once. */
export function* solveInSlices(solver: Searcher, position: Position, budget: Budget): Generator<number, Solution> {
  const { nodes = Infinity, ms = Infinity } = budget;
  const deadline = performance.now() + ms;
  const search = solver.search(position);
  for (;;) {
    search.run(Math.min(NODES_PER_SLICE, nodes - search.nodes));
    const isSpent = search.nodes >= nodes || search.bytes > MOST_BYTES || performance.now() >= deadline;
    if (search.verdict !== 'unknown' || search.hasGivenUp || isSpent) break;
    yield search.nodes;
  }
  return { verdict: search.verdict, line: search.verdict === 'winnable' ? search.line() : [], nodes: search.nodes };
}
