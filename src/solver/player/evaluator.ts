import type { Board } from '../search/board';
import type { Key } from '../search/key';
import { Features } from './features';
import type { Network } from './network';
import { CERTAIN } from './odds';
import type { Tactics } from './tactics';

const REMEMBERED = 1 << 16;

/** Values the boards of one variant. */
export class Evaluator<B extends Board = Board> {
  /** Of the board last valued afresh. */
  readonly features = new Features();
  private readonly keys: Int32Array;
  private readonly values: Float64Array;

  /** Values are not remembered while the weights are being trained. */
  constructor(
    readonly tactics: Tactics<B>,
    readonly network: Network,
    private readonly remembers = tactics.hasLastingKeys === true,
  ) {
    this.keys = new Int32Array(remembers ? 2 * REMEMBERED : 0);
    this.values = new Float64Array(remembers ? REMEMBERED : 0);
  }

  valueOf(board: B): number {
    this.features.clear();
    this.tactics.describe(board, this.features);
    const value = this.network.evaluate(this.features, this.tactics.trust);
    return board.isWon() ? CERTAIN : value;
  }

  /** The same, but quicker for a board that was met lately. */
  recall(board: B, { low, high }: Key): number {
    if (!this.remembers) return this.valueOf(board);
    const { keys, values } = this;
    const slot = (low ^ (high >>> 16)) & (REMEMBERED - 1);
    if (keys[2 * slot] !== low || keys[2 * slot + 1] !== high) {
      keys[2 * slot] = low;
      keys[2 * slot + 1] = high;
      values[slot] = this.valueOf(board);
    }
    return values[slot]!;
  }
}
