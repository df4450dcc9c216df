import type { Board, PackedMove } from './board';
import { Candidates } from './candidates';
import { MoveTree, ROOT } from './move-tree';
import { Searcher, type Status, type Strategy } from './searcher';

export interface LazyStrategy<B extends Board> extends Strategy<B> {
  /** Of a position that is about to be expanded: from 0 to 65,535, and lower is better. Keep it small. */
  score(board: B): number;
  /** How much a move from the position just scored would change its score. An estimate will do. */
  changeBy(board: B, move: PackedMove): number;
  /** Added to the score for each move made so far, which keeps lines short. */
  readonly moveCost: number;
}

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
    const slot = this.hasStarted ? tree.add(candidates.parent, candidates.move) : ROOT;
    this.hasStarted = true;
    this.states.save(slot);
    if (this.isGoal()) {
      this.path = tree.pathTo(slot);
      return 'found';
    }
    const count = this.listMoves();
    const score = count > 0 ? strategy.score(board) + strategy.moveCost * tree.costTo(slot) : 0;
    for (let index = 0; index < count; index++) {
      const move = this.listedMove(index);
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
      if (this.isNew()) return true;
    }
    return false;
  }
}
