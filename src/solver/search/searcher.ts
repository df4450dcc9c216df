import type { Move } from '../../engine/move';
import type { AnyPosition } from '../../engine/position';
import { type Board, MOST_MOVES, type PackedMove, type Searchable } from './board';
import { Key } from './key';
import { KeySet } from './key-set';
import { ROOT } from './move-tree';
import { spellPath } from './paths';
import { type Replay, shorten } from './shorten';
import { StateStore } from './state-store';

export interface Strategy<B extends Searchable> {
  /** As `ListMoves` describes. */
  listMoves(board: B, moves: Int32Array): number;
  /** What to look for, if not the win. The search does not go on beyond a goal. */
  isGoal?(board: B): boolean;
  /** Without it, a winning path is not shortened. */
  readonly replay?: Replay<B>;
}

/** `exhausted`: every position that the strategy's moves lead to has been searched. */
export type Status = 'searching' | 'found' | 'exhausted';

const moves = new Int32Array(MOST_MOVES);
const key = new Key();

/**
 * A search that reaches no position twice; its subclasses choose the order. It starts from the board as it is given,
 * and leaves the board so between calls, so several searchers can share one.
 */
export abstract class Searcher<B extends Searchable = Board> {
  status: Status = 'searching';
  /** Once the status is `found`: the moves to the goal. */
  path: PackedMove[] = [];
  protected readonly states: StateStore;
  protected readonly seen = new KeySet();

  constructor(
    protected readonly board: B,
    private readonly rules: Strategy<B>,
  ) {
    this.states = new StateStore(board);
    this.states.save(ROOT);
    this.isNew();
  }

  /** The positions reached so far. */
  get nodes(): number {
    return this.seen.size;
  }

  get bytes(): number {
    return this.states.bytes + this.seen.bytes;
  }

  /** Searches about so many more positions, or as far as the next goal. */
  run(nodes: number): Status {
    const limit = this.nodes + nodes;
    this.status = 'searching';
    while (this.status === 'searching' && this.nodes < limit) this.status = this.step();
    this.states.load(ROOT);
    return this.status;
  }

  /** The path to each goal in turn, until so many nodes are reached. Returns whether there are no more goals. */
  *goals(nodes: number): Generator<PackedMove[], boolean> {
    while (this.run(nodes - this.nodes) === 'found') yield this.path;
    return this.status === 'exhausted';
  }

  /** The winning path as the engine's moves, shortened. Only for a `Board`, which holds `start`. */
  line(start: AnyPosition): Move[] {
    const { board, rules, path } = this;
    return spellPath(board as B & Board, start, rules.replay ? shorten(board, rules.replay, path) : path);
  }

  /** Sets the board to the next position, and either expands it or finds it to be a goal. */
  protected abstract step(): Status;

  protected isGoal(): boolean {
    return this.rules.isGoal ? this.rules.isGoal(this.board) : this.board.isWon();
  }

  /** Lists the moves from where the board is, for `listedMove`, and returns how many there are. */
  protected listMoves(): number {
    return this.rules.listMoves(this.board, moves);
  }

  protected listedMove(index: number): PackedMove {
    return moves[index]!;
  }

  /** Whether the board's position has not been reached before. It has, after this. */
  protected isNew(): boolean {
    key.clear();
    this.board.writeKey(key);
    return this.seen.add(key.low, key.high);
  }
}
