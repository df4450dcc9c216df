import type { Verdict } from '../engine/advice';
import type { Board } from './board';
import { disorder } from './disorder';
import { ABSENT, HashIndex } from './hash-index';
import { listMoves, MOST_MOVES, safeMove } from './moves';
import { NO_MOVE, type PackedMove } from './packed-move';
import { NO_NODE, ROOT, SearchTree } from './search-tree';

/** A best-first search that visits no position twice, so that running out of positions proves a loss. */
export class Search {
  verdict: Verdict = 'unknown';
  line: PackedMove[] = [];
  nodes = 0;
  private readonly tree: SearchTree;
  private readonly seen = new HashIndex();
  private readonly moves = new Uint16Array(MOST_MOVES);

  constructor(private readonly board: Board) {
    this.tree = new SearchTree(board);
    this.tree.enqueue(ROOT, 0);
  }

  get bytes(): number {
    return this.tree.bytes + this.seen.bytes;
  }

  /** Searches on until there is a verdict, or `nodes` has reached the limit. */
  run(limit: number): void {
    while (this.verdict === 'unknown' && this.nodes < limit) {
      const node = this.tree.dequeue();
      if (node === NO_NODE) this.verdict = 'lost';
      else this.expand(node);
    }
  }

  private expand(node: number): void {
    const { board, tree, moves, seen } = this;
    tree.visit(node);
    if (board.isWon) {
      this.verdict = 'winnable';
      this.line = tree.lineTo(node);
      return;
    }
    const safe = safeMove(board);
    moves[0] = safe;
    const count = safe === NO_MOVE ? listMoves(board, moves) : 1;
    for (let index = 0; index < count; index++) {
      const move = moves[index]!;
      board.make(move);
      if (seen.get(board.hashLow, board.hashHigh) === ABSENT) {
        seen.set(board.hashLow, board.hashHigh, 0);
        this.nodes++;
        tree.enqueue(tree.add(node, move), disorder(board));
      }
      board.unmake(move);
    }
  }
}
