import type { Verdict } from '../engine/advice';
import type { Board } from './board';
import { Clearing } from './clearing';
import { disorder } from './disorder';
import { ABSENT, HashIndex } from './hash-index';
import { listMoves, MOST_MOVES, safeMove } from './moves';
import { FOUNDATION, movedCard, NO_MOVE, type PackedMove, targetOf } from './packed-move';
import { NO_NODE, ROOT, SearchTree } from './search-tree';
import { PAIRS, pairOf } from './tables';

const NOVELTY = 4;

/** A best-first search that visits no position twice, so that running out of positions proves a loss. */
export class Search {
  verdict: Verdict = 'unknown';
  line: PackedMove[] = [];
  nodes = 0;
  private readonly tree: SearchTree;
  private readonly seen = new HashIndex();
  private readonly moves = new Uint16Array(MOST_MOVES);
  private readonly clearing: Clearing;
  /** How often each card has been put on each other card, by the number of cards face down. */
  private readonly tries: Uint8Array;

  constructor(private readonly board: Board) {
    this.tree = new SearchTree(board);
    this.clearing = new Clearing(board);
    this.tries = new Uint8Array((board.faceDown + 1) * PAIRS);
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
      const host = targetOf(move) === FOUNDATION ? movedCard(move) : board.top(targetOf(move));
      board.make(move);
      if (seen.get(board.hashLow, board.hashHigh) === ABSENT) {
        seen.set(board.hashLow, board.hashHigh, 0);
        this.nodes++;
        if (this.clearing.run()) {
          const pair = board.faceDown * PAIRS + pairOf(movedCard(move), host);
          const tries = this.tries[pair]!;
          this.tries[pair] = Math.min(tries + 1, 255);
          tree.enqueue(
            tree.add(node, move),
            Math.round(2 * disorder(board) + this.clearing.effort / 2 + NOVELTY * Math.sqrt(tries)),
          );
        }
      }
      board.unmake(move);
    }
  }
}
