import type { Board, PackedMove } from './board';
import { Candidates } from './candidates';
import { Key } from './key';
import { MoveTree, ROOT } from './move-tree';
import { Searcher, type Status, type Strategy } from './searcher';

export interface LazyStrategy<B extends Board> extends Strategy<B> {
  /** Of a position that is about to be expanded: from 0 to 65,535, and lower is better. Keep it small. */
  score(board: B): number;
  /** How much a move from the position just scored would change its score. An estimate will do. */
  changeBy(board: B, move: PackedMove): number;
  /** Added to the score for each move made so far, which keeps lines short. */
  readonly moveCost: number;
  /** If a move can be keyed without making it, positions that were reached before are never even queued. */
  writeKeyAfter?(board: B, move: PackedMove, key: Key): void;
}

const key = new Key();

/**
 * Best first, for a game that can judge a move without making it. Only the moves that come to the front of the queue
 * are ever made, which is several times quicker.
 */
export class LazyBestFirst<B extends Board> extends Searcher<B> {
  private readonly tree = new MoveTree();
  private readonly candidates = new Candidates();
  private hasStarted = false;

  constructor(
    board: B,
    private readonly strategy: LazyStrategy<B>,
  ) {
    super(board, strategy);
  }

  override get bytes(): number {
    return super.bytes + this.tree.bytes + this.candidates.bytes;
  }

  protected step(): Status {
    const { board, candidates, strategy, tree } = this;
    if (this.hasStarted && !this.advance()) return 'exhausted';
    const isGoal = this.isGoal();
    const count = isGoal ? 0 : this.listMoves();
    const isRoot = !this.hasStarted;
    this.hasStarted = true;
    if (count === 0 && !isGoal) return 'searching';
    const slot = isRoot ? ROOT : tree.add(candidates.parent, candidates.move);
    this.states.save(slot);
    if (isGoal) {
      this.path = tree.pathTo(slot);
      return 'found';
    }
    const score = strategy.score(board) + strategy.moveCost * tree.costTo(slot);
    for (let index = 0; index < count; index++) {
      const move = this.listedMove(index);
      strategy.writeKeyAfter?.(board, move, key);
      if (strategy.writeKeyAfter && !this.seen.add(key.low, key.high)) continue;
      candidates.add(slot, move, score + strategy.changeBy(board, move));
    }
    return 'searching';
  }

  /** Sets the board to the best candidate that is new, if there is one. */
  private advance(): boolean {
    const { candidates } = this;
    while (candidates.take()) {
      this.states.load(candidates.parent);
      this.board.make(candidates.move);
      if (this.strategy.writeKeyAfter || this.isNew()) return true;
    }
    return false;
  }
}
