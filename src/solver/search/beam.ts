import type { Board, PackedMove } from './board';
import { BucketQueue, NO_NODE } from './bucket-queue';
import { IntList } from './int-list';
import { ROOT, Searcher, type Status, type Strategy } from './searcher';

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

/** Positions that may enter a layer, each as its parent's slot and a move. */
class Candidates {
  readonly parents = new IntList();
  readonly moves = new IntList();
  readonly queue = new BucketQueue();

  get bytes(): number {
    return this.parents.bytes + this.moves.bytes + this.queue.bytes;
  }

  add(parent: number, move: PackedMove, score: number): void {
    this.parents.push(parent);
    this.queue.push(this.moves.push(move), score);
  }

  clear(): void {
    while (this.queue.size > 0) this.queue.pop();
    this.parents.length = 0;
    this.moves.length = 0;
  }
}

/**
 * Beam search: a layer is the best few positions that one move leads to from the layer before, and the rest are thrown
 * away, so `exhausted` proves nothing. Moves that end a stage are put by, from all its layers, to open the next stage.
 */
export class Beam<B extends Board> extends Searcher<B> {
  // For each slot of the store: its parent's slot, the move from there, and the cost of the whole path.
  private readonly parents = new IntList();
  private readonly moves = new IntList();
  private readonly costs = new IntList();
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
    const tables = [this.parents, this.moves, this.costs, this.thisLayer, this.nextLayer, this.nextStage];
    return tables.reduce((sum, { bytes }) => sum + bytes, super.bytes);
  }

  /** The moves to the position with the best score in the latest stage. */
  bestPath(): PackedMove[] {
    return this.pathTo(this.bestSlot);
  }

  protected step(): Status {
    const slot = this.parents.length === 0 ? this.store(ROOT, 0, 0) : this.admitNext();
    if (slot === NO_NODE) return this.startLayer() ? 'searching' : 'exhausted';
    if (this.isGoal()) {
      this.path = this.pathTo(slot);
      return 'found';
    }
    this.expand(slot);
    return 'searching';
  }

  /** Sets the board to the best candidate left that is new and of a new kind, and returns its slot. */
  private admitNext(): number {
    const { board, strategy, kindsInLayer } = this;
    const { parents, moves, queue } = this.thisLayer;
    while (queue.size > 0 && kindsInLayer.size < strategy.width) {
      const candidate = queue.pop();
      const parent = parents.get(candidate);
      const move = moves.get(candidate);
      this.states.load(parent);
      board.make(move);
      const kind = strategy.kindOf(board);
      if (kindsInLayer.has(kind) || !this.isNew()) continue;
      kindsInLayer.add(kind);
      return this.store(parent, move, this.costs.get(parent) + strategy.costOf(move));
    }
    return NO_NODE;
  }

  private store(parent: number, move: PackedMove, cost: number): number {
    const slot = this.parents.push(parent);
    this.moves.push(move);
    this.costs.push(cost);
    this.states.save(slot);
    // The best of a layer is admitted first.
    const score = this.kindsInLayer.size > 1 ? Infinity : this.strategy.score(this.board) + cost;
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
      const score = strategy.score(board) + this.costs.get(slot) + strategy.costOf(move);
      (strategy.endsStage(move) ? this.nextStage : this.nextLayer).add(slot, move, score);
    }
  }

  /** False if there is none. */
  private startLayer(): boolean {
    this.kindsInLayer.clear();
    this.thisLayer.clear();
    if (this.nextLayer.queue.size > 0 && this.idleLayers++ < this.strategy.patience) {
      [this.thisLayer, this.nextLayer] = [this.nextLayer, this.thisLayer];
      return true;
    }
    this.nextLayer.clear();
    [this.thisLayer, this.nextStage] = [this.nextStage, this.thisLayer];
    this.bestScore = Infinity;
    return this.thisLayer.queue.size > 0;
  }

  private pathTo(slot: number): PackedMove[] {
    const path: PackedMove[] = [];
    for (let at = slot; at !== ROOT; at = this.parents.get(at)) path.push(this.moves.get(at));
    return path.reverse();
  }
}
