import type { Verdict } from '../../engine/advice';
import type { Move } from '../../engine/move';
import type { Position } from '../../engine/position';
import type { Search } from '../solver';
import { BestFirst } from './best-first';
import { Board } from './board';
import { EAGER, Heuristic, RESTLESS, STEADY } from './heuristic';
import type { PackedMove } from './packed-move';
import { unpackMove } from './packed-move';
import { pinsOf } from './relaxed/pins';
import { Refutation } from './relaxed/refutation';
import { shorten } from './shorten';
import { tablesOf } from './tables';

/**
 * - `opener`: the first search. It decides most positions before any other begins.
 * - `sprint`: short searches that each start afresh, since one that has gone wrong early rarely recovers.
 * - `refutation`: proofs of a loss in relaxed games.
 * - `marathon`: a plain search to exhaustion. Where cards build both ways, it is the quicker proof of most losses.
 */
type Runner = 'opener' | 'sprint' | 'refutation' | 'marathon';

const ONE_WAY_ROUND: readonly Runner[] = [
  'opener',
  'refutation',
  'sprint',
  'refutation',
  'sprint',
  'refutation',
  'refutation',
];
const TWO_WAY_ROUND: readonly Runner[] = ['sprint', 'marathon', 'marathon', 'refutation', 'marathon', 'marathon'];
const HEAD_START = 3000;
const SPRINT_NODES = 4000;

/** Several ways to a verdict, taking turns. Each is sound alone, so the first verdict stands. */
export class Portfolio implements Search {
  verdict: Verdict = 'unknown';
  nodes = 0;
  private winningLine: PackedMove[] = [];
  private turns = 0;
  private readonly round: readonly Runner[];
  private readonly opener: BestFirst;
  private sprint: BestFirst | undefined;
  private refutation: Refutation | undefined;
  private marathon: BestFirst | undefined;

  constructor(private readonly position: Position) {
    this.round = tablesOf(position.variant.id).isTwoWay ? TWO_WAY_ROUND : ONE_WAY_ROUND;
    this.opener = new BestFirst(new Board(position), new Heuristic(EAGER));
  }

  get bytes(): number {
    return this.opener.bytes + (this.refutation?.bytes ?? 0) + (this.marathon?.bytes ?? 0);
  }

  run(nodes: number): void {
    const runner = this.nodes < HEAD_START ? 'opener' : this.round[this.turns++ % this.round.length]!;
    if (runner === 'refutation') {
      this.refutation ??= new Refutation(pinsOf(new Board(this.position)));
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
      case 'opener':
        return this.opener;
      case 'sprint':
        if (this.sprint && this.sprint.nodes < SPRINT_NODES) return this.sprint;
        this.sprint = new BestFirst(new Board(this.position), new Heuristic(RESTLESS, this.turns));
        return this.sprint;
      case 'marathon':
        this.marathon ??= new BestFirst(new Board(this.position), new Heuristic(STEADY));
        return this.marathon;
    }
  }
}
