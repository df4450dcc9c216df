import type { Verdict } from '../../engine/advice';
import { type Deal, isSameDeal } from '../../engine/deal';
import type { VariantId } from '../../engine/variant';
import { VARIANT_IDS } from '../../variants';
import type { Game, Win } from '../game';
import { resultIdOf } from '../ports/saves';

/** What is kept of every game played. Figures are derived from these, so no game can be counted twice. */
export interface Result extends Deal {
  /** The game's id. */
  readonly id: string;
  readonly playedAt: number;
  readonly win?: Win;
  /** The solver's verdict on the deal, once it has been asked. */
  readonly verdict?: Verdict;
}

export interface Figures {
  played: number;
  won: number;
  helped: number;
  bestTimeMs?: number;
  fewestMoves?: number;
  streak: number;
  bestStreak: number;
  /** Games that were won, or were left on a deal proved winnable. */
  winnable: number;
}

export function resultOf({ id, variant, seed, playedAt, win, fromLink }: Game): Result | undefined {
  return playedAt === undefined || fromLink ? undefined : { id: resultIdOf(id), variant, seed, playedAt, win };
}

/**
 * Figures for each variant played, from results in the order they were played.
 * The game on the table, `currentId`, is not lost yet: it breaks no streak, and its verdict stays a secret.
 */
export function figuresByVariant(results: readonly Result[], currentId: string): [VariantId, Figures][] {
  const byVariant = new Map<VariantId, Figures>(
    VARIANT_IDS.map((variant) => [variant, { played: 0, won: 0, helped: 0, streak: 0, bestStreak: 0, winnable: 0 }]),
  );
  const onTable = resultIdOf(currentId);
  for (const result of results) {
    const figures = byVariant.get(result.variant) as Figures;
    figures.played++;
    if (result.win) addWin(figures, result.win);
    else if (result.id !== onTable) addLoss(figures, result);
  }
  return [...byVariant].filter(([, { played }]) => played > 0);
}

function addWin(figures: Figures, win: Win): void {
  figures.won++;
  figures.winnable++;
  if (win.helped) {
    figures.helped++;
    return;
  }
  figures.bestStreak = Math.max(figures.bestStreak, ++figures.streak);
  figures.fewestMoves = Math.min(figures.fewestMoves ?? Infinity, win.moves);
  if (win.timed) figures.bestTimeMs = Math.min(figures.bestTimeMs ?? Infinity, win.timeMs);
}

function addLoss(figures: Figures, { verdict }: Result): void {
  figures.streak = 0;
  if (verdict === 'winnable') figures.winnable++;
}

/** The newest results that `matches` accepts, newest first, without a walk through all the years before them. */
export function latest(results: readonly Result[], count: number, matches: (result: Result) => boolean): Result[] {
  const found: Result[] = [];
  for (let index = results.length - 1; index >= 0 && found.length < count; index--) {
    const result = results[index] as Result;
    if (matches(result)) found.push(result);
  }
  return found;
}

/** Lost deals that could have been won, newest first. A deal that was won later, or is on the table, is left out. */
export function missedWins(results: readonly Result[], current: Deal, count: number): Result[] {
  // A list, not a set: years of wins go in, and few deals are looked up.
  const settled = [current];
  return latest(results, count, (result) => {
    const isMissed = !result.win && result.verdict === 'winnable' && !settled.some((deal) => isSameDeal(deal, result));
    if (result.win || isMissed) settled.push(result);
    return isMissed;
  });
}
