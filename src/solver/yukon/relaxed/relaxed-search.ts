import type { Verdict } from '../../../engine/advice';
import { KeySet } from '../../search/key-set';
import { type Ranks, RelaxedGame, WON } from './relaxed-game';
import type { UnmovedCards } from './unmoved';

/** Depth first through one relaxed game. */
export class RelaxedSearch {
  verdict: Verdict = 'unknown';
  private readonly seen = new KeySet();
  private readonly waiting: number[] = [];
  private readonly game: RelaxedGame;

  constructor(
    start: UnmovedCards,
    readonly ranks: Ranks,
  ) {
    this.game = new RelaxedGame(start, ranks, (low, high) => this.add(low, high));
  }

  get bytes(): number {
    return this.seen.bytes + this.waiting.length * Float64Array.BYTES_PER_ELEMENT;
  }

  /** Expands up to so many positions, and returns how many it did. */
  run(nodes: number): number {
    const { waiting } = this;
    let expanded = 0;
    for (; expanded < nodes && this.verdict === 'unknown'; expanded++) {
      const low = waiting.pop()!;
      const high = waiting.pop()!;
      this.game.expand(low, high);
      if (waiting.length === 0) this.verdict = 'lost';
    }
    return expanded;
  }

  private add(low: number, high: number): void {
    if (!this.seen.add(low, high)) return;
    if (low === WON && high === WON) this.verdict = 'winnable';
    this.waiting.push(high, low);
  }
}
