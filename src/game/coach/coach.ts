import type { Knot, SearchOptions, Solution, Verdict } from '../../engine/advice';
import type { Move } from '../../engine/move';
import { hideUnknown, type Position } from '../../engine/position';
import { applyMoves } from '../../engine/rules';
import { type Game, positionOf, type Turn } from '../game';
import type { Advisor } from '../ports/advisor';
import type { Correction } from '../state';

/** Budgets are in nodes, not time, so that every device gives the same verdict. */
export const NORMAL_BUDGET = 200_000;
export const LONG_BUDGET = 2_000_000;

export interface Mistake extends Correction {
  /** The move itself was sound, and an automatic move after it lost the game. */
  readonly isAutomatic: boolean;
  /** Whether `better` is the move that Hint gives there, and so could have been found without the hidden cards. */
  readonly isHinted: boolean;
}

/** How a lost position goes on if Hint is followed. */
export interface Playout {
  readonly line: readonly Move[];
  readonly end: Position;
  readonly knot?: Knot;
  /** Whether it is proved that only shuffling is left at the end. */
  readonly stuck?: boolean;
}

/**
 * What is known of a game's positions, by the number of turns played. A position that can be won makes all before it
 * winnable, and a lost one makes all after it lost, so two numbers say everything.
 */
export interface Findings {
  /** −1 when none is known to be winnable. */
  readonly lastWinnable: number;
  /** Past the end when none is known to be lost. */
  readonly firstLost: number;
  /** The turn between the two, when they are neighbours. */
  readonly mistake?: Mistake;
  /** A proved way on from the last winnable position, where play went on from there. It is the mistake, if there is one. */
  readonly correction?: Correction;
}

/** Answers questions that need the hidden cards, and remembers the answers. */
export class Coach {
  /** Hears of each position that is newly proved winnable or lost. */
  onProof: ((position: Position, verdict: Verdict) => void) | undefined;
  private readonly known = new WeakMap<Position, { solution: Solution; budget: number }>();

  constructor(private readonly advisor: Omit<Advisor, 'findDeal'>) {}

  async judge(position: Position, budget: number, options?: SearchOptions): Promise<Solution> {
    const known = this.known.get(position);
    if (known && (known.solution.verdict !== 'unknown' || known.budget >= budget)) return known.solution;
    const solution = await this.advisor.solve(position, budget, options);
    this.known.set(position, { solution, budget });
    if (solution.verdict !== 'unknown') this.onProof?.(position, solution.verdict);
    return solution;
  }

  /** Bisects the game up to its cursor. `onProgress` is told the share of positions that are settled. */
  async examine(game: Game, budget: number, { signal, onProgress }: SearchOptions = {}): Promise<Findings> {
    let lastWinnable = -1;
    let firstLost = game.cursor + 1;
    const undecided: number[] = [];

    for (let turn: number | undefined = game.cursor; turn !== undefined; ) {
      const { verdict } = await this.judge(positionOf(game, turn), budget, { signal });
      if (verdict === 'winnable') lastWinnable = turn;
      else if (verdict === 'lost') firstLost = turn;
      else undecided.push(turn);
      onProgress?.(1 - (firstLost - lastWinnable - 1) / (game.cursor + 1));
      turn = nextToExamine(lastWinnable, firstLost, undecided);
    }

    const turn = lastWinnable < game.cursor ? game.turns[lastWinnable] : undefined;
    if (!turn) return { lastWinnable, firstLost };
    const mistake = await this.explain(positionOf(game, lastWinnable), turn.moves, budget, { signal });
    if (firstLost === lastWinnable + 1) return { lastWinnable, firstLost, mistake, correction: mistake };
    // The move played is not proved to lose, so it is not marked.
    return { lastWinnable, firstLost, correction: { ...mistake, played: mistake.better } };
  }

  /** A proved win, which starts with Hint's plan if that keeps one. The line is empty if none was found. */
  async winningLine(
    position: Position,
    budget: number,
    options?: SearchOptions,
  ): Promise<{ line: readonly Move[]; isHinted: boolean }> {
    const [plan] = (await this.advisor.advise(hideUnknown(position))).plans;
    const after = plan && (await this.judge(applyMoves(position, plan), budget, options));
    if (plan && after?.verdict === 'winnable') return { line: [...plan, ...after.line], isHinted: true };
    return { line: (await this.judge(position, budget, options)).line, isHinted: false };
  }

  knotIn(position: Position): Promise<Knot | undefined> {
    return this.advisor.knot(position);
  }

  /** Follows Hint from a lost position, until the knot shows or there is no way forward. */
  async playOut(start: Position): Promise<Playout> {
    const line: Move[] = [];
    for (let end = start; ; ) {
      const knot = await this.knotIn(end);
      if (knot) return { line, end, knot };
      const { plans, stuck } = await this.advisor.advise(hideUnknown(end));
      const [plan] = plans;
      if (!plan) return { line, end, stuck };
      line.push(...plan);
      end = applyMoves(end, plan);
    }
  }

  /** For the turn after the last position that is known to be winnable. */
  private async explain(
    position: Position,
    [played, ...automatic]: Turn['moves'],
    budget: number,
    options: SearchOptions,
  ): Promise<Mistake> {
    const alone = automatic.length > 0 && (await this.judge(applyMoves(position, [played]), budget, options));
    const isAutomatic = alone !== false && alone.verdict === 'winnable';
    const { line, isHinted } = await this.winningLine(position, budget, options);
    return { position, played, better: line[0] as Move, hint: line, isAutomatic, isHinted };
  }
}

/** Closes in from both sides on the undecided positions, without going through all of them. */
function nextToExamine(lastWinnable: number, firstLost: number, undecided: readonly number[]): number | undefined {
  const between = undecided.filter((turn) => turn > lastWinnable && turn < firstLost);
  const middle = (low: number, high: number): number | undefined =>
    high - low > 1 ? Math.floor((low + high) / 2) : undefined;
  return middle(lastWinnable, Math.min(firstLost, ...between)) ?? middle(Math.max(lastWinnable, ...between), firstLost);
}
