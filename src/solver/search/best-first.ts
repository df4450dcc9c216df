import type { Board, PackedMove } from './board';
import { BucketQueue, NO_NODE } from './bucket-queue';
import { IntList } from './int-list';
import { ROOT, Searcher, type Status, type Strategy } from './searcher';

export interface ScoredStrategy<B extends Board> extends Strategy<B> {
  /** Of the position that `move` has just led to: from 0 to 65,535, and lower is searched sooner. Keep it small. */
  score(board: B, move: PackedMove): number;
  /** Added to the score for each move made so far, which keeps lines short. */
  readonly moveCost?: number;
  /**
   * For where the scores of different stages, such as deals of the stock, cannot be compared. The search then sweeps
   * through the stages again and again, expanding the best few of each: a beam search that throws nothing away.
   */
  readonly beam?: {
    /** A small number, from 0, that rises as the game goes on. */
    stageOf(board: B): number;
    /** How many positions of a stage to expand. Sweeps are counted from 0. */
    width(sweep: number, stage: number): number;
  };
}

const ROOT_NODE = 0;

/** Expands the position with the best score next. Most are never expanded, and those are only a parent and a move. */
export class BestFirst<B extends Board> extends Searcher<B> {
  /** The lowest score of any position reached after the first, with the cost of its moves. */
  bestScore = Infinity;
  private bestNode = ROOT_NODE;
  // For each node: the slot of its parent, and the move from there.
  private readonly parents = new IntList();
  private readonly moves = new IntList();
  // For each slot of the store: the node whose state it holds, and how many moves deep that is.
  private readonly owners = new IntList();
  private readonly depths = new IntList();
  /** One for each stage. */
  private readonly queues = [new BucketQueue()];
  private waiting = 0;
  private sweep = 0;
  private stage = 0;
  private expandedInStage = 0;

  constructor(
    board: B,
    private readonly strategy: ScoredStrategy<B>,
  ) {
    super(board, strategy);
    this.enqueue(ROOT, 0, 0);
  }

  override get bytes(): number {
    const tables = [this.parents, this.moves, this.owners, this.depths, ...this.queues];
    return tables.reduce((sum, { bytes }) => sum + bytes, super.bytes);
  }

  /** The moves to the position that has `bestScore`. */
  bestPath(): PackedMove[] {
    return this.pathTo(this.bestNode);
  }

  protected step(): Status {
    const node = this.dequeue();
    if (node === NO_NODE) return 'exhausted';
    this.states.load(this.parents.get(node));
    if (node !== ROOT_NODE) this.board.make(this.moves.get(node));
    if (this.isGoal()) {
      this.path = this.pathTo(node);
      return 'found';
    }
    this.expand(node);
    return 'searching';
  }

  private expand(node: number): void {
    const { board, states, strategy } = this;
    const count = this.listMoves();
    if (count === 0) return;
    const depth = node === ROOT_NODE ? 0 : this.depths.get(this.parents.get(node)) + 1;
    const slot = this.owners.push(node);
    this.depths.push(depth);
    states.save(slot);
    const cost = depth * (strategy.moveCost ?? 0);
    for (let index = 0; index < count; index++) {
      const move = this.listedMove(index);
      if (index > 0) states.load(slot);
      board.make(move);
      if (this.isNew()) this.enqueue(slot, move, strategy.score(board, move) + cost);
    }
  }

  private enqueue(parent: number, move: PackedMove, score: number): void {
    const { queues } = this;
    const stage = this.strategy.beam?.stageOf(this.board) ?? 0;
    while (queues.length <= stage) queues.push(new BucketQueue());
    this.parents.push(parent);
    const node = this.moves.push(move);
    queues[stage]!.push(node, score);
    this.waiting++;
    if (score >= this.bestScore || node === ROOT_NODE) return;
    this.bestScore = score;
    this.bestNode = node;
  }

  private dequeue(): number {
    if (this.waiting === 0) return NO_NODE;
    const { queues } = this;
    const { beam } = this.strategy;
    while (beam && (queues[this.stage]!.size === 0 || this.expandedInStage >= beam.width(this.sweep, this.stage))) {
      this.expandedInStage = 0;
      this.stage = (this.stage + 1) % queues.length;
      if (this.stage === 0) this.sweep++;
    }
    this.expandedInStage++;
    this.waiting--;
    return queues[this.stage]!.pop();
  }

  private pathTo(node: number): PackedMove[] {
    const path: PackedMove[] = [];
    for (let at = node; at !== ROOT_NODE; at = this.owners.get(this.parents.get(at))) path.push(this.moves.get(at));
    return path.reverse();
  }
}

/** Reaches goals in order of their distance. */
export function breadthFirst<B extends Board>(board: B, strategy: Strategy<B>): BestFirst<B> {
  return new BestFirst(board, { ...strategy, score: () => 0, moveCost: 1 });
}
