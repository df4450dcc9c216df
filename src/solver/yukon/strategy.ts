import type { PackedMove } from '../search/board';
import type { Key } from '../search/key';
import { scramble } from '../search/key-set';
import type { LazyStrategy } from '../search/lazy-best-first';
import { RepeatCounter } from '../search/variety';
import type { YukonBoard } from './board';
import { DeadEndTest } from './dead-end-test';
import { type Costs, Disorder } from './disorder';
import { listMoves, safeMove } from './moves';
import { FOUNDATION, movedCard, NO_MOVE, sourceOf, targetOf, turnsUp } from './packed-move';
import { replay } from './replay';
import { pairOf } from './tables';

/** The weights that order a search. */
export interface Weights extends Costs {
  /** For each unit of the dead-end test's `effort`. */
  readonly effort: number;
  /** Penalties on a move, or a set of misfits, that has come up often. They draw a search out of a false lead. */
  readonly sameMove: number;
  readonly sameMisfits: number;
  /** The most that is added at random. */
  readonly noise: number;
}

/** Wins an easy position soonest. */
export const GREEDY: Weights = {
  inPlay: 4,
  misfit: 16,
  blocker: 3,
  climb: 2,
  effort: 0.7,
  sameMove: 15,
  sameMisfits: 12,
  noise: 0,
};
/** Where cards build both ways few moves are safe, so banking has to be worth more. */
export const GREEDY_BOTH_WAYS: Weights = { ...GREEDY, inPlay: 64, misfit: 24, blocker: 12, climb: 16, sameMove: 8 };
/** Hard positions are won by passing up an inviting move, so these favour the untried. */
export const VARIED: Weights = { ...GREEDY, misfit: 4, sameMove: 40, noise: 30 };
/** Seldom jumps about the tree, so it is the quickest to exhaust it. */
export const PLAIN: Weights = { ...GREEDY, sameMove: 0, sameMisfits: 0 };

const COUNTER_BITS = 14;
const PASSES_KEPT = 1024;

/** Every move that may be needed, so running out of positions proves a loss. It serves one search. */
export class YukonStrategy implements LazyStrategy<YukonBoard> {
  readonly replay = replay;
  readonly moveCost = 0;
  private readonly deadEndTest: DeadEndTest;
  private readonly disorder: Disorder;
  private readonly repeats = new RepeatCounter(COUNTER_BITS);
  /** The dead-end test is dear, and shuffling seldom changes its answer, so recent passes are remembered. */
  private readonly passes = new Float64Array(PASSES_KEPT).fill(Number.NaN);
  private readonly efforts = new Uint16Array(PASSES_KEPT);
  private effort = 0;
  /** A safe move has no alternative, so it is made at once, unscored. */
  private isForced = false;

  /** Each seed makes its own noise, and so leads the search another way. */
  constructor(
    board: YukonBoard,
    private readonly weights: Weights,
    private seed = 0,
  ) {
    this.deadEndTest = new DeadEndTest(board);
    this.disorder = new Disorder(board, weights);
  }

  listMoves(board: YukonBoard, moves: Int32Array): number {
    moves[0] = safeMove(board);
    this.isForced = moves[0] !== NO_MOVE;
    if (this.isForced) return 1;
    return this.isDeadEnd(board) ? 0 : listMoves(board, moves);
  }

  score(): number {
    return this.isForced ? 0 : this.disorder.measure() + this.weights.effort * this.effort;
  }

  changeBy(board: YukonBoard, move: PackedMove): number {
    if (this.isForced) return 0;
    const { repeats, weights } = this;
    const card = movedCard(move);
    const banks = targetOf(move) === FOUNDATION;
    const banked = board.onFoundations + (banks ? 1 : 0) - (sourceOf(move) === FOUNDATION ? 1 : 0);
    const stage = banked + board.faceDown - (turnsUp(move) ? 1 : 0);
    this.seed = scramble(this.seed + move);
    return (
      this.disorder.changeBy(move) +
      weights.sameMove * Math.sqrt(repeats.count(pairOf(card, banks ? card : board.tops[targetOf(move)]!), stage)) +
      weights.sameMisfits * Math.sqrt(repeats.count(board.misfitsAfter(move), banked)) +
      (weights.noise * (this.seed >>> 8)) / 2 ** 24
    );
  }

  writeKeyAfter(board: YukonBoard, move: PackedMove, key: Key): void {
    board.writeKeyAfter(move, key);
  }

  /** A remembered pass can only spare a dead end, never prune a live position. */
  private isDeadEnd(board: YukonBoard): boolean {
    const { deadEndTest, passes, efforts } = this;
    const key = board.misfits + board.onFoundations;
    const slot = key & (PASSES_KEPT - 1);
    if (passes[slot] !== key) {
      if (!deadEndTest.run()) return true;
      passes[slot] = key;
      efforts[slot] = deadEndTest.effort;
    }
    this.effort = efforts[slot]!;
    return false;
  }
}
