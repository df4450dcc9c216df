import type { Solution, Verdict, Watch } from '../../engine/advice';
import type { Move } from '../../engine/move';
import type { Position } from '../../engine/position';
import { applyMove } from '../../engine/rules';
import { type Game, positionOf } from '../game';
import type { Advisor } from '../ports/advisor';
import type { Correction } from '../state';

/** Budgets are in nodes, not time, so that every device gives the same verdict. */
export const NORMAL_SEARCH = 200_000;
export const LONG_SEARCH = 2_000_000;

export interface Mistake extends Correction {
  /** The move itself was sound, and an automatic move after it lost the game. */
  readonly byAutoMove: boolean;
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
}

/** Answers questions that need the hidden cards, and remembers the answers. */
export class Coach {
  /** Hears of each position that is newly proved winnable or lost. */
  onProof: ((position: Position, verdict: Verdict) => void) | undefined;
  private readonly known = new WeakMap<Position, { solution: Solution; budget: number }>();

  constructor(private readonly advisor: Pick<Advisor, 'solve'>) {}

  async judge(position: Position, budget: number, watch?: Watch): Promise<Solution> {
    const known = this.known.get(position);
    if (known && (known.solution.verdict !== 'unknown' || known.budget >= budget)) return known.solution;
    const solution = await this.advisor.solve(position, budget, watch);
    this.known.set(position, { solution, budget });
    if (solution.verdict !== 'unknown') this.onProof?.(position, solution.verdict);
    return solution;
  }

  /** Bisects the game up to its cursor. `onProgress` is told the share of positions that are settled. */
  async examine(game: Game, budget: number, { signal, onProgress }: Watch = {}): Promise<Findings> {
    let lastWinnable = -1;
    let firstLost = game.cursor + 1;
    let better: Move | undefined;
    const undecided: number[] = [];

    for (let turn: number | undefined = game.cursor; turn !== undefined; ) {
      const { verdict, line } = await this.judge(positionOf(game, turn), budget, { signal });
      if (verdict === 'winnable') [lastWinnable, better] = [turn, line[0]];
      else if (verdict === 'lost') firstLost = turn;
      else undecided.push(turn);
      onProgress?.(1 - (firstLost - lastWinnable - 1) / (game.cursor + 1));
      turn = nextToExamine(lastWinnable, firstLost, undecided);
    }

    const moves = firstLost === lastWinnable + 1 && firstLost <= game.cursor && game.turns[lastWinnable]?.moves;
    if (!moves || !better) return { lastWinnable, firstLost };
    const [played] = moves;
    const position = positionOf(game, lastWinnable);
    const alone = moves.length > 1 && applyMove(position, played);
    const byAutoMove = alone && (await this.judge(alone, budget, { signal })).verdict === 'winnable';
    return { lastWinnable, firstLost, mistake: { position, played, better, byAutoMove } };
  }
}

/** Closes in from both sides on the undecided positions, without going through all of them. */
function nextToExamine(lastWinnable: number, firstLost: number, undecided: readonly number[]): number | undefined {
  const between = undecided.filter((turn) => turn > lastWinnable && turn < firstLost);
  const middle = (low: number, high: number): number | undefined =>
    high - low > 1 ? Math.floor((low + high) / 2) : undefined;
  return middle(lastWinnable, Math.min(firstLost, ...between)) ?? middle(Math.max(lastWinnable, ...between), firstLost);
}
