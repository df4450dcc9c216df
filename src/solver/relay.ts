import type { Verdict } from '../engine/advice';
import type { Position } from '../engine/position';
import { Board } from './board';
import type { PackedMove } from './packed-move';
import { pinsOf } from './relaxed/pins';
import { Refutation } from './relaxed/refutation';
import { Search } from './search';
import { tablesOf } from './tables';
import { Whims } from './whims';

type Runner = 'sprint' | 'refutation' | 'marathon';

/** Most positions are decided by the first sprint, so it runs alone. */
const SPRINT_NODES = 4000;

// Which proof of a loss ends sooner depends on the way that cards build.
const ONE_WAY_ROUND: readonly Runner[] = ['sprint', 'refutation', 'refutation'];
const TWO_WAY_ROUND: readonly Runner[] = ['sprint', 'marathon', 'marathon', 'refutation', 'marathon', 'marathon'];

/**
 * Three ways to a verdict, taking turns. A search that has gone wrong early rarely recovers, so wins are sought in
 * short sprints that each start afresh. A loss is proved by the refutation, or by the marathon, which never restarts.
 */
export class Relay {
  verdict: Verdict = 'unknown';
  line: PackedMove[] = [];
  nodes = 0;
  private turns = 0;
  private readonly round: readonly Runner[];
  private marathon: Search | undefined;
  private sprint: Search | undefined;
  private refutation: Refutation | undefined;

  constructor(private readonly position: Position) {
    this.round = tablesOf(position.variant).isTwoWay ? TWO_WAY_ROUND : ONE_WAY_ROUND;
  }

  get bytes(): number {
    return (this.marathon?.bytes ?? 0) + (this.refutation?.bytes ?? 0);
  }

  takeTurn(nodes: number): void {
    const runner = this.nodes < SPRINT_NODES ? 'sprint' : this.round[this.turns++ % this.round.length];
    if (runner === 'sprint') this.runSprint(nodes);
    else if (runner === 'refutation') this.refute(nodes);
    else this.runMarathon(nodes);
  }

  private runSprint(nodes: number): void {
    if (!this.sprint || this.sprint.nodes >= SPRINT_NODES) {
      this.sprint = new Search(new Board(this.position), new Whims(this.turns));
    }
    this.run(this.sprint, nodes);
  }

  private runMarathon(nodes: number): void {
    this.marathon ??= new Search(new Board(this.position));
    this.run(this.marathon, nodes);
  }

  private refute(nodes: number): void {
    this.refutation ??= new Refutation(pinsOf(new Board(this.position)));
    if (this.refutation.isHopeful) this.nodes += this.refutation.run(nodes);
    else this.runMarathon(nodes);
    if (this.refutation.isProved) this.verdict = 'lost';
  }

  private run(search: Search, nodes: number): void {
    this.nodes += search.run(nodes);
    this.verdict = search.verdict;
    this.line = search.line;
  }
}
