import type { Verdict } from '../../engine/advice';
import type { Move } from '../../engine/move';
import type { AnyPosition } from '../../engine/position';
import { MOST_BYTES, type Search } from '../solver';
import type { PackedMove } from './board';
import type { Searcher } from './searcher';

/** What a portfolio asks of a search. One that only proves losses needs no path, and no line. */
type Attempt = Pick<Searcher, 'nodes' | 'bytes' | 'run'> & Partial<Pick<Searcher, 'path' | 'line'>>;

/** One way to search a position. */
export interface Member {
  /** Called at its first turn, and at each restart. Attempts are counted from 0. */
  start(attempt: number): Attempt;
  /**
   * Which of its results hold for the real game.
   * - `wins`: it leaves out moves that might be needed, so running out of positions proves nothing.
   * - `losses`: it plays an easier game, so winning proves nothing.
   */
  readonly proves: 'wins' | 'losses' | 'both';
  /** For a board that allows a little more than the rules do: whether a win that was found is a real one. */
  confirms?(path: readonly PackedMove[]): boolean;
  /** The nodes that it searches in one turn. */
  readonly turn: number;
  /** It has no turn until the others have searched so many nodes. */
  readonly waits?: number;
  /** If given, it starts afresh after so many nodes, or when it ends with no verdict. */
  lifetime?(attempt: number): number;
}

interface Runner {
  readonly member: Member;
  attempt: number;
  searcher?: Attempt;
}

/** Several searches of one position, taking turns until one has a verdict. */
export class Portfolio implements Search {
  verdict: Verdict = 'unknown';
  nodes = 0;
  /** The first has the turn. */
  private readonly runners: Runner[];
  private nodesInTurn = 0;

  constructor(
    private readonly position: AnyPosition,
    members: readonly Member[],
  ) {
    this.runners = members.map((member) => ({ member, attempt: 0 }));
  }

  get bytes(): number {
    return this.runners.reduce((sum, runner) => sum + bytesOf(runner), 0);
  }

  get hasGivenUp(): boolean {
    return this.runners.length === 0;
  }

  run(nodes: number): void {
    const limit = this.nodes + nodes;
    while (this.verdict === 'unknown' && this.nodes < limit && !this.hasGivenUp) this.runFirst(limit - this.nodes);
    while (this.verdict === 'unknown' && this.bytes > MOST_BYTES) {
      this.retire(this.runners.reduce((a, b) => (bytesOf(b) > bytesOf(a) ? b : a)));
    }
  }

  line(): Move[] {
    return this.runners[0]!.searcher!.line!(this.position);
  }

  private runFirst(nodes: number): void {
    const runner = this.runners[0]!;
    const { member, attempt } = runner;
    if (this.nodes < (member.waits ?? 0) && this.runners.length > 1) {
      this.sendToBack(runner);
      return;
    }
    const before = runner.searcher?.nodes ?? 0;
    runner.searcher ??= member.start(attempt);
    const { searcher } = runner;
    const status = searcher.run(Math.min(nodes, member.turn - this.nodesInTurn));
    this.nodes += searcher.nodes - before;
    this.nodesInTurn += searcher.nodes - before;

    const isWin = status === 'found' && member.proves !== 'losses' && (member.confirms?.(searcher.path!) ?? true);
    if (isWin) this.verdict = 'winnable';
    else if (status === 'exhausted' && member.proves !== 'wins') this.verdict = 'lost';
    else if (status !== 'searching' || searcher.nodes >= (member.lifetime?.(attempt) ?? Infinity)) this.retire(runner);
    else if (this.nodesInTurn >= member.turn) this.sendToBack(runner);
  }

  /** Frees a runner's search. It goes on only if it is one that restarts. */
  private retire(runner: Runner): void {
    runner.searcher = undefined;
    runner.attempt++;
    this.sendToBack(runner);
    if (!runner.member.lifetime) this.runners.pop();
  }

  private sendToBack(runner: Runner): void {
    this.runners.push(...this.runners.splice(this.runners.indexOf(runner), 1));
    this.nodesInTurn = 0;
  }
}

function bytesOf({ searcher }: Runner): number {
  return searcher?.bytes ?? 0;
}
