import type { Board, PackedMove } from './board';
import { Candidates } from './candidates';
import { MoveTree, ROOT } from './move-tree';
import { Searcher, type Status, type Strategy } from './searcher';

export interface BeamStrategy<B extends Board> extends Strategy<B> {
  /** The most positions in a layer. */
  readonly width: number;
  /** A stage ends after so many layers in a row that do not better its best score. */
  readonly patience: number;
  /** From 0 up, and lower is better. Keep it small. */
  score(board: B): number;
  /** Added to the score of every position that the move leads to, which keeps lines short. */
  costOf(move: PackedMove): number;
  /** The same for positions that differ only by shuffling. A layer takes one of each, or they would fill it. */
  kindOf(board: B): number;
  /** Whether the scores before and after a move cannot be compared, as with a deal from the stock. */
  endsStage(move: PackedMove): boolean;
}

const NO_SLOT = -1;

/**
 * Beam search: a layer is the best few positions that one move leads to from the layer before, and the rest are thrown
 * away, so `exhausted` proves nothing. Moves that end a stage are put by, from all its layers, to open the next stage.
 */
export class Beam<B extends Board> extends Searcher<B> {
  private readonly tree = new MoveTree();
  private hasStarted = false;
  private thisLayer = new Candidates();
  private nextLayer = new Candidates();
  private nextStage = new Candidates();
  private readonly kindsInLayer = new Set<number>();
  private bestSlot = ROOT;
  private bestScore = Infinity;
  private idleLayers = 0;

  constructor(
    board: B,
    private readonly strategy: BeamStrategy<B>,
  ) {
    super(board, strategy);
  }

  override get bytes(): number {
    const tables = [this.tree, this.thisLayer, this.nextLayer, this.nextStage];
    return tables.reduce((sum, { bytes }) => sum + bytes, super.bytes);
  }

  /** The moves to the position with the best score in the latest stage. */
  bestPath(): PackedMove[] {
    return this.tree.pathTo(this.bestSlot);
  }

  protected step(): Status {
    const slot = this.hasStarted ? this.admitNext() : this.store(ROOT);
    this.hasStarted = true;
    if (slot === NO_SLOT) return this.startLayer() ? 'searching' : 'exhausted';
    if (this.isGoal()) {
      this.path = this.tree.pathTo(slot);
      return 'found';
    }
    this.expand(slot);
    return 'searching';
  }

  /** Sets the board to the best candidate left that is new and of a new kind, and returns its slot. */
  private admitNext(): number {
    const { board, strategy, kindsInLayer } = this;
    while (kindsInLayer.size < strategy.width && this.thisLayer.take()) {
      const { parent, move } = this.thisLayer;
      this.states.load(parent);
      board.make(move);
      const kind = strategy.kindOf(board);
      if (kindsInLayer.has(kind) || !this.isNew()) continue;
      kindsInLayer.add(kind);
      return this.store(this.tree.add(parent, move, strategy.costOf(move)));
    }
    return NO_SLOT;
  }

  private store(slot: number): number {
    this.states.save(slot);
    // The best of a layer is admitted first.
    const score = this.kindsInLayer.size > 1 ? Infinity : this.strategy.score(this.board) + this.tree.costTo(slot);
    if (score < this.bestScore) {
      this.bestScore = score;
      this.bestSlot = slot;
      this.idleLayers = 0;
    }
    return slot;
  }

  private expand(slot: number): void {
    const { board, strategy } = this;
    const count = this.listMoves();
    for (let index = 0; index < count; index++) {
      const move = this.listedMove(index);
      if (index > 0) this.states.load(slot);
      board.make(move);
      const score = strategy.score(board) + this.tree.costTo(slot) + strategy.costOf(move);
      (strategy.endsStage(move) ? this.nextStage : this.nextLayer).add(slot, move, score);
    }
  }

  /** False if there is none. */
  private startLayer(): boolean {
    this.kindsInLayer.clear();
    this.thisLayer.clear();
    if (this.nextLayer.size > 0 && this.idleLayers++ < this.strategy.patience) {
      [this.thisLayer, this.nextLayer] = [this.nextLayer, this.thisLayer];
      return true;
    }
    this.nextLayer.clear();
    [this.thisLayer, this.nextStage] = [this.nextStage, this.thisLayer];
    this.bestScore = Infinity;
    return this.thisLayer.size > 0;
  }
}
