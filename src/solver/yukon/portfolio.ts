import type { Verdict } from '../../engine/advice';
import type { Move } from '../../engine/move';
import type { Position } from '../../engine/position';
import type { Search } from '../solver';
import { BestFirst } from './best-first';
import { Board } from './board';
import { GREEDY, Heuristic, PLAIN, VARIED } from './heuristic';
import type { PackedMove } from './packed-move';
import { unpackMove } from './packed-move';
import { Refutation } from './relaxed/refutation';
import { unmovedCardsOf } from './relaxed/unmoved';
import { shorten } from './shorten';
import { tablesOf } from './tables';

/**
 * - `greedy`: the first search. It decides most positions before any other begins.
 * - `restarting`: short searches that each start afresh, since one that has gone wrong early rarely recovers.
 * - `refutation`: proofs of a loss in relaxed games.
 * - `exhaustive`: a plain search to exhaustion. Where cards build both ways, it is the quicker proof of most losses.
 */
type Runner = 'greedy' | 'restarting' | 'refutation' | 'exhaustive';

const ONE_WAY_ROUND: readonly Runner[] = [
  'greedy',
  'refutation',
  'restarting',
  'refutation',
  'restarting',
  'refutation',
  'refutation',
];
const TWO_WAY_ROUND: readonly Runner[] = [
  'restarting',
  'exhaustive',
  'exhaustive',
  'refutation',
  'exhaustive',
  'exhaustive',
];
const HEAD_START = 3000;
const RESTART_NODES = 4000;

/** Several ways to a verdict, taking turns. Each is sound alone, so the first verdict stands. */
export class Portfolio implements Search {
  verdict: Verdict = 'unknown';
  nodes = 0;
  private winningLine: PackedMove[] = [];
  private turns = 0;
  private readonly round: readonly Runner[];
  private readonly greedy: BestFirst;
  private restarting: BestFirst | undefined;
  private refutation: Refutation | undefined;
  private exhaustive: BestFirst | undefined;

  constructor(private readonly position: Position) {
    this.round = tablesOf(position.variant.id).isTwoWay ? TWO_WAY_ROUND : ONE_WAY_ROUND;
    this.greedy = new BestFirst(new Board(position), new Heuristic(GREEDY));
  }

  get bytes(): number {
    return this.greedy.bytes + (this.refutation?.bytes ?? 0) + (this.exhaustive?.bytes ?? 0);
  }

  run(nodes: number): void {
    const runner = this.nodes < HEAD_START ? 'greedy' : this.round[this.turns++ % this.round.length]!;
    if (runner === 'refutation') {
      this.refutation ??= new Refutation(unmovedCardsOf(new Board(this.position)));
      this.nodes += this.refutation.run(nodes);
      if (this.refutation.isProved) this.verdict = 'lost';
      return;
    }
    const search = this.searchOf(runner);
    this.nodes += search.run(nodes);
    this.verdict = search.verdict;
    this.winningLine = search.line;
  }

  line(): Move[] {
    return shorten(new Board(this.position), this.winningLine).map(unpackMove);
  }

  private searchOf(runner: Exclude<Runner, 'refutation'>): BestFirst {
    switch (runner) {
      case 'greedy':
        return this.greedy;
      case 'restarting':
        if (this.restarting && this.restarting.nodes < RESTART_NODES) return this.restarting;
        this.restarting = new BestFirst(new Board(this.position), new Heuristic(VARIED, this.turns));
        return this.restarting;
      case 'exhaustive':
        this.exhaustive ??= new BestFirst(new Board(this.position), new Heuristic(PLAIN));
        return this.exhaustive;
    }
  }
}
