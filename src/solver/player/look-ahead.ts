import { type Board, MOST_MOVES, type PackedMove } from '../search/board';
import { Key } from '../search/key';
import type { Evaluator } from './evaluator';
import { Graph, MOST_NODES, ROOT } from './graph';
import { Heap } from './heap';
import type { Effort } from './tactics';

/** A way to progress. It is valued before any card that it shows is seen, so nothing is guessed. */
export interface Way {
  readonly path: readonly PackedMove[];
  readonly value: number;
  /** The value, less the cost of the moves. */
  readonly merit: number;
  readonly isGoal: boolean;
}

// A look ahead never pauses, so all can share these.
const graph = new Graph();
const waiting = new Heap(MOST_NODES);
const values = new Float64Array(MOST_NODES);
const moves = new Int32Array(MOST_MOVES);
const key = new Key();

/** At most so many ways to progress, the best first. The board is left as it was. */
export function lookAhead<B extends Board>(evaluator: Evaluator<B>, board: B, effort: Effort, count: number): Way[] {
  const { goals, lastResorts } = explore(evaluator, board, effort);
  const meritOf = (node: number): number => values[node]! - evaluator.tactics.moveCost * graph.lengths[node]!;
  const bestOf = (nodes: number[], isGoal: boolean, most: number): Way[] =>
    highest(nodes, meritOf, most).map((node) => ({
      path: graph.pathTo(node),
      value: values[node]!,
      merit: meritOf(node),
      isGoal,
    }));
  return [...bestOf(goals, true, count), ...bestOf(lastResorts, false, count - goals.length)];
}

function highest(nodes: number[], meritOf: (node: number) => number, count: number): number[] {
  if (count <= 0 || nodes.length === 0) return [];
  if (count === 1) return [nodes.reduce((best, node) => (meritOf(node) > meritOf(best) ? node : best))];
  return nodes.sort((a, b) => meritOf(b) - meritOf(a)).slice(0, count);
}

function explore<B extends Board>(
  evaluator: Evaluator<B>,
  board: B,
  { nodes, mostNodes }: Effort,
): { goals: number[]; lastResorts: number[] } {
  const { tactics } = evaluator;
  const isBestFirst = tactics.order === 'best-first';
  const standingOf = tactics.standingFrom(board);
  const goals: number[] = [];
  const lastResorts: number[] = [];
  const reach = (parent: number, move: PackedMove, length: number): number => {
    key.clear();
    board.writeKey(key);
    return graph.reach(key, parent, move, length);
  };

  graph.clear(board.state);
  waiting.size = 0;
  waiting.push(reach(ROOT, 0, 0), 0);
  let level = Infinity;
  for (let opened = 1; waiting.size > 0 && graph.size < MOST_NODES - MOST_MOVES; ) {
    // Breadth first, it stops only between levels: then an ending in sight stays so on the way to it.
    const hasPlan = goals.length > 0 || (isBestFirst && lastResorts.length > 0);
    if ((isBestFirst || waiting.topPriority < level) && opened >= (hasPlan ? nodes : mostNodes)) break;
    level = waiting.topPriority;
    const parent = waiting.pop();
    graph.load(parent);
    const count = tactics.listMoves(board, moves);
    for (let index = 0; index < count; index++) {
      const move = moves[index]!;
      if (index > 0) graph.load(parent);
      board.make(move);
      const length = graph.lengths[parent]! + (tactics.lengthOf ? tactics.lengthOf(move) : 1);
      const node = reach(parent, move, length);
      if (node < 0) continue;
      const standing = standingOf();
      if (standing === 'dead-end') continue;
      if (isBestFirst || standing !== 'on-the-way') values[node] = evaluator.recall(board, key);
      if (standing === 'goal') goals.push(node);
      else {
        if (standing === 'last-resort') lastResorts.push(node);
        waiting.push(node, isBestFirst ? values[node]! - tactics.moveCost * length : level - 1);
        opened++;
      }
    }
  }
  graph.load(ROOT);
  return { goals, lastResorts };
}
