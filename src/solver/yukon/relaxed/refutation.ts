import { KING } from '../../../engine/card';
import type { Searchable } from '../../search/board';
import type { Searcher, Status } from '../../search/searcher';
import { type Ranks, relaxedSearch } from './relaxed-game';
import type { UnmovedCards } from './unmoved';

/** A range of more ranks than this has nearly as many positions as the range of all, which is searched anyway. */
const WIDEST = 9;

/**
 * Tries to prove a loss by exhausting a relaxed game. Most lost deals are lost by a knot among a few neighbouring
 * ranks, so it takes turns among the narrowest ranges of strict ranks that have not been won, and the widest.
 */
export class Refutation {
  nodes = 0;
  private searches: { ranks: Ranks; searcher: Searcher<Searchable> }[];

  constructor(private readonly start: UnmovedCards) {
    const ranges: Ranks[] = [[1, KING]];
    for (let low = 1; low < KING; low++) ranges.push([low, low + 1]);
    this.searches = ranges.map((ranks) => ({ ranks, searcher: relaxedSearch(start, ranks) }));
  }

  get bytes(): number {
    return this.searches.reduce((sum, { searcher }) => sum + searcher.bytes, 0);
  }

  /** `exhausted` proves the loss. `found` means that the strictest relaxed game is won, so there will be no proof. */
  run(nodes: number): Status {
    for (const limit = this.nodes + nodes; this.nodes < limit; ) {
      const search = this.searches.shift();
      if (!search) return 'found';
      const before = search.searcher.nodes;
      const status = search.searcher.run(limit - this.nodes);
      this.nodes += search.searcher.nodes - before;
      if (status === 'exhausted') return status;
      if (status === 'searching') this.searches.push(search);
      else this.widen(search.ranks);
    }
    return 'searching';
  }

  private widen([low, high]: Ranks): void {
    if (low === 1 && high === KING) this.searches = [];
    if (low > 1) this.begin([low - 1, high]);
    if (high < KING) this.begin([low, high + 1]);
  }

  private begin(ranks: Ranks): void {
    const holdsAnother = this.searches.some(({ ranks: [low, high] }) => low >= ranks[0] && high <= ranks[1]);
    if (holdsAnother || ranks[1] - ranks[0] >= WIDEST) return;
    this.searches.push({ ranks, searcher: relaxedSearch(this.start, ranks) });
  }
}
