import type { Plan } from '../../../engine/advice';
import { MOST_MOVES, type PackedMove } from '../../search/board';
import { KeySet } from '../../search/key-set';
import { ROOT } from '../../search/move-tree';
import type { YukonBoard } from '../board';
import { safeMove } from '../moves';
import { NO_MOVE, unpackMove } from '../packed-move';
import { SearchTree } from './search-tree';
import { isNew, listUsefulMoves } from './useful-moves';

/** Is called for each new position while the board shows it, and says whether to look beyond it. */
export type Visitor = (node: number, move: PackedMove) => boolean;

/**
 * A breadth-first search, deepened a whole move at a time. Safe foundation moves follow each move for free, as they
 * do in play.
 *
 * Whole levels are what keeps hints from going in circles. One move on, the positions within `depth - 1` are among
 * those that were within `depth`, so the same budget reaches them all again: the rest of a plan is never lost
 * from sight, and only a better plan can replace it.
 */
export class Lookahead {
  depth = 0;
  /** How many positions have been, or are waiting to be, looked beyond. */
  size = 1;
  private frontier = [ROOT];
  private readonly tree: SearchTree;
  private readonly seen = new KeySet();
  private readonly moves = new Int32Array(MOST_MOVES);

  constructor(
    private readonly board: YukonBoard,
    private readonly visitor: Visitor,
  ) {
    this.tree = new SearchTree(board);
    isNew(board, this.seen);
  }

  get isExhausted(): boolean {
    return this.frontier.length === 0;
  }

  deepen(): void {
    const { board, moves, frontier } = this;
    this.frontier = [];
    this.depth++;
    for (const node of frontier) {
      this.tree.visit(node);
      const count = listUsefulMoves(board, moves);
      for (let index = 0; index < count; index++) this.follow(node, moves[index]!);
    }
    this.size += this.frontier.length;
  }

  planTo(node: number): Plan {
    return this.tree.pathTo(node).map(unpackMove);
  }

  private follow(parent: number, move: PackedMove): void {
    const { board, seen } = this;
    board.make(move);
    if (isNew(board, seen)) {
      const node = this.tree.add(parent, move);
      if (this.visitor(node, move)) {
        const safe = safeMove(board);
        if (safe === NO_MOVE) this.frontier.push(node);
        else this.follow(node, safe);
      }
    }
    this.tree.visit(parent);
  }
}
