import { type Board, MOST_MOVES, type PackedMove } from '../search/board';
import { Key } from '../search/key';
import type { Evaluator } from './evaluator';
import { Graph, MOST_NODES, NO_NODE, ROOT } from './graph';
import { Heap } from './heap';
import { CERTAIN } from './odds';
import type { Effort, Standing, Tactics } from './tactics';

/** A way to progress. It is valued before any card that it shows is seen, so nothing is guessed. */
export interface Way {
  readonly path: readonly PackedMove[];
  readonly value: number;
  /** The value, less the cost of the moves. */
  readonly merit: number;
  readonly isGoal: boolean;
}

/** A hope is a move that waits to be tried. */
const MOST_HOPES = 1 << 16;

// A look ahead never pauses, so all can share these.
const graph = new Graph();
const waiting = new Heap(MOST_HOPES);
const hopeParents = new Int32Array(MOST_HOPES);
const hopeMoves = new Int32Array(MOST_HOPES);
const values = new Float64Array(MOST_NODES);
const moves = new Int32Array(MOST_MOVES);
const key = new Key();

/** At most so many ways to progress, the best first. The board is left as it was. */
export function lookAhead<B extends Board>(evaluator: Evaluator<B>, board: B, effort: Effort, count: number): Way[] {
  const { goals, lastResorts } = new Exploration(evaluator, board, effort);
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

/** One look ahead. It sorts the endings that it finds into two lists of nodes. */
class Exploration<B extends Board> {
  readonly goals: number[] = [];
  readonly lastResorts: number[] = [];
  /** The positions reached that can be looked beyond. */
  private opened = 1;
  private hopes = 0;
  private readonly tactics: Tactics<B>;
  private readonly standingOf: () => Standing;

  constructor(
    private readonly evaluator: Evaluator<B>,
    private readonly board: B,
    private readonly effort: Effort,
  ) {
    this.tactics = evaluator.tactics;
    this.standingOf = this.tactics.standingFrom(board);
    graph.clear(board.state);
    this.reach(ROOT, 0, 0);
    if (this.tactics.order === 'best-first') this.goBestFirst();
    else this.goBreadthFirst();
    graph.load(ROOT);
  }

  /** It stops only between levels: then an ending in sight stays so on the way to it. */
  private goBreadthFirst(): void {
    for (let level = [ROOT]; level.length > 0 && !this.isSpent(this.goals.length > 0); ) {
      const next: number[] = [];
      for (const parent of level) {
        graph.load(parent);
        const count = this.tactics.listMoves(this.board, moves);
        for (let index = 0; index < count; index++) {
          const node = this.visit(parent, moves[index]!, false);
          if (node !== NO_NODE) next.push(node);
        }
      }
      level = next;
    }
  }

  /** A move waits by its parent's value and its own promise, so most are never made. All first moves are. */
  private goBestFirst(): void {
    waiting.size = 0;
    this.addHopes(ROOT, 2 * CERTAIN);
    while (waiting.size > 0 && !this.isSpent(this.goals.length + this.lastResorts.length > 0)) {
      const hope = waiting.pop();
      const node = this.visit(hopeParents[hope]!, hopeMoves[hope]!, true);
      if (node !== NO_NODE) this.addHopes(node, values[node]! - this.tactics.moveCost * graph.lengths[node]!);
    }
  }

  private addHopes(node: number, merit: number): void {
    const { tactics, board } = this;
    const count = Math.min(tactics.listMoves(board, moves), MOST_HOPES - this.hopes);
    for (let index = 0; index < count; index++) {
      hopeParents[this.hopes] = node;
      hopeMoves[this.hopes] = moves[index]!;
      waiting.push(this.hopes++, merit + (tactics.promiseOf?.(board, moves[index]!) ?? 0));
    }
  }

  /** Makes a move. Returns the node that it leads to, if that is new and can be looked beyond. */
  private visit(parent: number, move: PackedMove, valuesAll: boolean): number {
    const { tactics, board } = this;
    graph.load(parent);
    board.make(move);
    const node = this.reach(parent, move, graph.lengths[parent]! + (tactics.lengthOf?.(move) ?? 1));
    const standing = node === NO_NODE ? 'dead-end' : this.standingOf();
    if (standing === 'dead-end') return NO_NODE;
    if (valuesAll || standing !== 'on-the-way') values[node] = this.evaluator.recall(board, key);
    if (standing === 'goal') {
      this.goals.push(node);
      return NO_NODE;
    }
    if (standing === 'last-resort') this.lastResorts.push(node);
    this.opened++;
    return node;
  }

  private reach(parent: number, move: PackedMove, length: number): number {
    key.clear();
    this.board.writeKey(key);
    return graph.reach(key, parent, move, length);
  }

  private isSpent(hasPlan: boolean): boolean {
    return this.opened >= (hasPlan ? this.effort.nodes : this.effort.mostNodes);
  }
}
