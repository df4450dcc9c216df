import { KING } from '../../../engine/card';
import type { Ranks } from './relaxed-game';
import { RelaxedSearch } from './relaxed-search';
import type { UnmovedCards } from './unmoved';

/** A range of more ranks than this has nearly as many positions as the range of all, which is searched anyway. */
const WIDEST = 9;

/**
 * Tries to prove a loss by exhausting a relaxed game. Most lost deals are lost by a knot among a few neighbouring
 * ranks, so it takes turns among the narrowest ranges of strict ranks that have not been won, and the widest.
 */
export class Refutation {
  isProved = false;
  private searches: RelaxedSearch[];

  constructor(private readonly start: UnmovedCards) {
    const ranges: Ranks[] = [[1, KING]];
    for (let low = 1; low < KING; low++) ranges.push([low, low + 1]);
    this.searches = ranges.map((ranks) => new RelaxedSearch(start, ranks));
  }

  /** False once the strictest relaxed game has been won, which shows that there will be no proof. */
  get isHopeful(): boolean {
    return this.searches.length > 0;
  }

  get bytes(): number {
    return this.searches.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** Searches up to so many more nodes, and returns how many. */
  run(nodes: number): number {
    let taken = 0;
    while (taken < nodes && this.isHopeful && !this.isProved) {
      const search = this.searches.shift()!;
      taken += search.run(nodes - taken);
      if (search.verdict === 'unknown') this.searches.push(search);
      else if (search.verdict === 'lost') this.isProved = true;
      else this.widen(search.ranks);
    }
    return taken;
  }

  private widen([low, high]: Ranks): void {
    if (low === 1 && high === KING) this.searches = [];
    if (low > 1) this.begin([low - 1, high]);
    if (high < KING) this.begin([low, high + 1]);
  }

  private begin(ranks: Ranks): void {
    const holdsAnother = this.searches.some(({ ranks: [low, high] }) => low >= ranks[0] && high <= ranks[1]);
    if (!holdsAnother && ranks[1] - ranks[0] < WIDEST) this.searches.push(new RelaxedSearch(this.start, ranks));
  }
}
