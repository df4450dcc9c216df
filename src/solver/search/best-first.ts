import type { Board, PackedMove } from './board';
import { Candidates } from './candidates';
import { MoveTree, ROOT } from './move-tree';
import { Searcher, type Status, type Strategy } from './searcher';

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

/** Scores every new position that a move leads to, and expands the one with the best score next. */
export class BestFirst<B extends Board> extends Searcher<B> {
  /** The lowest score of any position reached after the first, with the cost of its moves. */
  bestScore = Infinity;
  private bestParent = ROOT;
  private bestMove: PackedMove = 0;
  private readonly tree = new MoveTree();
  private readonly stages = [new Candidates()];
  private hasStarted = false;
  private waiting = 0;
  private sweep = 0;
  private stage = 0;
  private expandedInStage = 0;

  constructor(
    board: B,
    private readonly strategy: ScoredStrategy<B>,
  ) {
    super(board, strategy);
  }

  override get bytes(): number {
    return this.stages.reduce((sum, { bytes }) => sum + bytes, super.bytes + this.tree.bytes);
  }

  /** The moves to the position that has `bestScore`. */
  bestPath(): PackedMove[] {
    return this.bestScore === Infinity ? [] : [...this.tree.pathTo(this.bestParent), this.bestMove];
  }

  protected step(): Status {
    if (this.hasStarted && this.waiting === 0) return 'exhausted';
    const slot = this.hasStarted ? this.advance() : ROOT;
    this.hasStarted = true;
    this.states.save(slot);
    if (this.isGoal()) {
      this.path = this.tree.pathTo(slot);
      return 'found';
    }
    this.expand(slot);
    return 'searching';
  }

  /** Sets the board to the best candidate, and returns its slot. */
  private advance(): number {
    const candidates = this.stageInTurn();
    candidates.take();
    this.waiting--;
    this.states.load(candidates.parent);
    this.board.make(candidates.move);
    return this.tree.add(candidates.parent, candidates.move);
  }

  private stageInTurn(): Candidates {
    const { stages } = this;
    const { beam } = this.strategy;
    while (beam && (stages[this.stage]!.size === 0 || this.expandedInStage >= beam.width(this.sweep, this.stage))) {
      this.expandedInStage = 0;
      this.stage = (this.stage + 1) % stages.length;
      if (this.stage === 0) this.sweep++;
    }
    this.expandedInStage++;
    return stages[this.stage]!;
  }

  private expand(slot: number): void {
    const { board, states, strategy } = this;
    const count = this.listMoves();
    const cost = this.tree.costTo(slot) * (strategy.moveCost ?? 0);
    for (let index = 0; index < count; index++) {
      const move = this.listedMove(index);
      if (index > 0) states.load(slot);
      board.make(move);
      if (this.isNew()) this.offer(slot, move, strategy.score(board, move) + cost);
    }
  }

  private offer(parent: number, move: PackedMove, score: number): void {
    const { stages } = this;
    const stage = this.strategy.beam?.stageOf(this.board) ?? 0;
    while (stages.length <= stage) stages.push(new Candidates());
    stages[stage]!.add(parent, move, score);
    this.waiting++;
    if (score >= this.bestScore) return;
    this.bestScore = score;
    this.bestParent = parent;
    this.bestMove = move;
  }
}
