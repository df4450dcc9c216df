import type { Verdict } from '../../engine/advice';
import { BucketQueue, NO_NODE } from '../search/bucket-queue';
import { KeySet } from '../search/key-set';
import { ROOT } from '../search/move-tree';
import type { Board } from './board';
import { DeadEndTest } from './dead-end-test';
import type { Heuristic } from './heuristic';
import { listMoves, MOST_MOVES, safeMove } from './moves';
import { FOUNDATION, movedCard, NO_MOVE, type PackedMove, targetOf } from './packed-move';
import { SearchTree } from './search-tree';

const EFFORT = 0.7;
const DEAD_END = -1;
const PASSES_KEPT = 1024;

const moves = new Uint16Array(MOST_MOVES);

/** A best-first search that visits no position twice, so that running out of positions proves a loss. */
export class BestFirst {
  verdict: Verdict = 'unknown';
  line: PackedMove[] = [];
  private readonly tree: SearchTree;
  private readonly queue = new BucketQueue();
  private readonly seen = new KeySet();
  private readonly passes = new Float64Array(PASSES_KEPT).fill(Number.NaN);
  private readonly efforts = new Uint16Array(PASSES_KEPT);
  private readonly deadEndTest: DeadEndTest;

  constructor(
    private readonly board: Board,
    private readonly heuristic: Heuristic,
  ) {
    this.tree = new SearchTree(board);
    this.deadEndTest = new DeadEndTest(board);
    this.queue.push(ROOT, 0);
  }

  get nodes(): number {
    return this.seen.size;
  }

  get bytes(): number {
    return this.tree.bytes + this.queue.bytes + this.seen.bytes;
  }

  /** Searches on until there is a verdict or it has reached about so many more positions. Returns how many. */
  run(nodes: number): number {
    const before = this.nodes;
    while (this.verdict === 'unknown' && this.nodes - before < nodes) {
      const node = this.queue.pop();
      if (node === NO_NODE) this.verdict = 'lost';
      else this.expand(node);
    }
    return this.nodes - before;
  }

  private expand(node: number): void {
    const { board, tree } = this;
    tree.visit(node);
    if (board.isWon) {
      this.verdict = 'winnable';
      this.line = tree.lineTo(node);
      return;
    }
    const effort = this.effort();
    if (effort === DEAD_END) return;
    const safe = safeMove(board);
    moves[0] = safe;
    const count = safe === NO_MOVE ? listMoves(board, moves) : 1;
    for (let index = 0; index < count; index++) this.offer(node, moves[index]!, effort);
  }

  /**
   * How tangled the position is, or `DEAD_END`. The test is dear, and shuffling seldom changes its
   * answer, so recent passes are remembered. That can only spare a dead end, never prune a live position.
   */
  private effort(): number {
    const { board, deadEndTest, passes, efforts } = this;
    const key = board.misfitHash + board.onFoundations;
    const slot = key & (PASSES_KEPT - 1);
    if (passes[slot] !== key) {
      if (!deadEndTest.run()) return DEAD_END;
      passes[slot] = key;
      efforts[slot] = deadEndTest.effort;
    }
    return efforts[slot]!;
  }

  /** Queues a child, scored with its parent's effort, since most children are never expanded. */
  private offer(parent: number, move: PackedMove, effort: number): void {
    const { board, tree } = this;
    const card = movedCard(move);
    const host = targetOf(move) === FOUNDATION ? card : board.top(targetOf(move));
    board.make(move);
    if (this.seen.add(board.hashLow, board.hashHigh)) {
      const score = this.heuristic.score(board, card, host) + EFFORT * effort;
      this.queue.push(tree.add(parent, move), Math.round(score));
    }
    board.unmake(move);
  }
}
