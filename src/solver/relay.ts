import type { Verdict } from '../engine/advice';
import type { Position } from '../engine/position';
import { Board } from './board';
import type { PackedMove } from './packed-move';
import { pinsOf } from './relaxed/pins';
import { Refutation } from './relaxed/refutation';
import { Search } from './search';

/** Most positions are decided within this many nodes by the first search alone. */
const HEAD_START = 3000;
const SPRINT = 4000;
/** One turn in this many goes to the sprints. */
const ROUND = 3;

/**
 * Three ways to a verdict, taking turns. A search that has gone wrong early rarely recovers, so wins are sought in
 * short sprints that each start afresh. Losses are left to the refutation, or failing that to the one long search.
 */
export class Relay {
  verdict: Verdict = 'unknown';
  line: PackedMove[] = [];
  nodes = 0;
  private turns = 0;
  private readonly thorough: Search;
  private sprint: Search | undefined;
  private refutation: Refutation | undefined;

  constructor(private readonly position: Position) {
    this.thorough = new Search(new Board(position));
  }

  get bytes(): number {
    return this.thorough.bytes + (this.refutation?.bytes ?? 0);
  }

  takeTurn(nodes: number): void {
    if (this.nodes < HEAD_START) this.search(this.thorough, nodes);
    else if (this.turns++ % ROUND === 0) this.runSprint(nodes);
    else this.seekProof(nodes);
  }

  private runSprint(nodes: number): void {
    if (!this.sprint || this.sprint.nodes >= SPRINT) this.sprint = new Search(new Board(this.position), this.turns);
    this.search(this.sprint, nodes);
  }

  private seekProof(nodes: number): void {
    this.refutation ??= new Refutation(pinsOf(new Board(this.position)));
    if (this.refutation.isHopeful) this.nodes += this.refutation.run(nodes);
    else this.search(this.thorough, nodes);
    if (this.refutation.isProved) this.verdict = 'lost';
  }

  private search(search: Search, nodes: number): void {
    this.nodes += search.run(nodes);
    this.verdict = search.verdict;
    this.line = search.line;
  }
}
