import type { Move } from '../../engine/move';
import type { AnyPosition } from '../../engine/position';
import { BucketQueue, NO_NODE } from '../search/bucket-queue';
import { KeySet } from '../search/key-set';
import { ROOT } from '../search/move-tree';
import type { Status } from '../search/searcher';
import type { YukonBoard } from './board';
import { DeadEndTest } from './dead-end-test';
import { Hash } from './hash';
import { Heuristic, type Weights } from './heuristic';
import { listMoves, MOST_MOVES, safeMove } from './moves';
import { NO_MOVE, type PackedMove } from './packed-move';
import { SearchTree } from './search-tree';
import { shorten } from './shorten';

const DEAD_END = -1;
const PASSES_KEPT = 1024;

const moves = new Uint16Array(MOST_MOVES);
const hash = new Hash();

/** A best-first search that visits no position twice, so that running out of positions proves a loss. */
export class YukonBestFirst {
  /** Once a win is found: the moves to it. */
  path: PackedMove[] = [];
  private readonly tree: SearchTree;
  private readonly queue = new BucketQueue();
  private readonly seen = new KeySet();
  private readonly passes = new Float64Array(PASSES_KEPT).fill(Number.NaN);
  private readonly efforts = new Uint16Array(PASSES_KEPT);
  private readonly heuristic: Heuristic;
  private readonly deadEndTest: DeadEndTest;

  constructor(
    private readonly board: YukonBoard,
    weights: Weights,
    seed = 0,
  ) {
    this.heuristic = new Heuristic(board, weights, seed);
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

  /** Searches about so many more positions, or as far as a verdict. */
  run(nodes: number): Status {
    for (const limit = this.nodes + nodes; this.nodes < limit; ) {
      const node = this.queue.pop();
      if (node === NO_NODE) return 'exhausted';
      this.tree.visit(node);
      if (this.board.isWon) {
        this.path = this.tree.lineTo(node);
        return 'found';
      }
      this.expand(node);
    }
    return 'searching';
  }

  line(start: AnyPosition): Move[] {
    return shorten(start, this.path);
  }

  private expand(node: number): void {
    const { board } = this;
    const effort = this.effort();
    if (effort === DEAD_END) return;
    this.heuristic.measure(effort);
    const safe = safeMove(board);
    moves[0] = safe;
    const count = safe === NO_MOVE ? listMoves(board, moves) : 1;
    for (let index = 0; index < count; index++) this.offer(node, moves[index]!);
  }

  /**
   * How tangled the position is, or `DEAD_END`. The test is dear, and shuffling seldom changes its
   * answer, so recent passes are remembered. That can only spare a dead end, never prune a live position.
   */
  private effort(): number {
    const { board, deadEndTest, passes, efforts } = this;
    const key = board.hash.misfits + board.onFoundations;
    const slot = key & (PASSES_KEPT - 1);
    if (passes[slot] !== key) {
      if (!deadEndTest.run()) return DEAD_END;
      passes[slot] = key;
      efforts[slot] = deadEndTest.effort;
    }
    return efforts[slot]!;
  }

  private offer(parent: number, move: PackedMove): void {
    hash.copy(this.board.hash);
    this.board.rehash(hash, move);
    if (this.seen.add(hash.low, hash.high))
      this.queue.push(this.tree.add(parent, move), this.heuristic.score(move, hash));
  }
}
