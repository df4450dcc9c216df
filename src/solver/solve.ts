import type { Solution } from '../engine/advice';
import type { Position } from '../engine/position';
import { Board } from './yukon/board';
import { unpackMove } from './yukon/packed-move';
import { Portfolio } from './yukon/portfolio';
import { shorten } from './yukon/shorten';

/** The search gives up at whichever limit comes first. With `nodes` alone, every device gets the same answer. */
export interface Budget {
  readonly nodes?: number;
  readonly ms?: number;
}

const NODES_PER_SLICE = 400;
/** Tables double as they fill, and the old one lives until it is copied. This keeps the peak under 128 MB. */
const MOST_BYTES = 48 * 2 ** 20;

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
  const portfolio = new Portfolio(position);
  for (;;) {
    portfolio.takeTurn(Math.min(NODES_PER_SLICE, nodes - portfolio.nodes));
    const isSpent = portfolio.nodes >= nodes || portfolio.bytes > MOST_BYTES || performance.now() >= deadline;
    if (portfolio.verdict !== 'unknown' || isSpent) break;
    yield portfolio.nodes;
  }
  const line = shorten(new Board(position), portfolio.line).map(unpackMove);
  return { verdict: portfolio.verdict, line, nodes: portfolio.nodes };
}
