import { type Deal, isSameDeal } from '../../engine/deal';
import type { VariantId } from '../../engine/variant';
import { VARIANT_IDS } from '../../variants';
import type { Win } from '../game';
import { mergeResults, type Result, resultIdOf } from './results';

/*
 * How the games add up. What counts for one game is in counting.ts.
 *
 * Games follow the order in which they ended. One that was left unfinished is a loss, and keeps its place unless it
 * is resumed and won, which moves it to the end. A loss ends a streak. A win with help neither extends nor ends one,
 * and sets no best. So no game that is played can split a streak, and a best never falls.
 */

export const GAMES_PER_TREND_POINT = 10;
const TREND_POINTS = 12;

export interface Figures {
  played: number;
  won: number;
  /** Wins with help. */
  helped: number;
  /** Wins with no Undo, Restart, Hint or help. */
  unaided: number;
  bestTimeMs?: number;
  /** Of the wins that could have set a best time. */
  averageTimeMs?: number;
  /** Of all games, won or not. */
  totalTimeMs: number;
  fewestMoves?: number;
  streak: number;
  bestStreak: number;
  /** Games that were won, or were left on a deal proved winnable. */
  winnable: number;
  /** The share won of every ten games, oldest first, for up to the last 120. */
  trend: number[];
}

/** Figures for each variant played, from results in the order in which the games ended. */
export function figuresByVariant(results: readonly Result[], currentId: string): [VariantId, Figures][] {
  const byVariant = new Map(VARIANT_IDS.map((variant) => [variant, [] as Result[]]));
  for (const result of results) byVariant.get(result.variant)?.push(result);
  const played = [...byVariant].filter(([, own]) => own.length > 0);
  return played.map(([variant, own]) => [variant, figuresOf(own, resultIdOf(currentId))]);
}

function figuresOf(results: readonly Result[], onTable: string): Figures {
  // The game on the table is not lost yet, unless it was left before and others have ended since.
  const last = results.at(-1);
  const ended = last?.id === onTable && !last.win ? results.slice(0, -1) : results;
  const wins = results.map(({ win }) => win).filter((win): win is Win => win !== undefined);
  const clean = wins.filter(({ helped }) => !helped);
  const times = clean.filter(({ timed }) => timed).map(({ timeMs }) => timeMs);
  return {
    played: results.length,
    won: wins.length,
    helped: wins.length - clean.length,
    unaided: clean.filter(({ unaided }) => unaided).length,
    bestTimeMs: least(times),
    averageTimeMs: times.length > 0 ? Math.round(sum(times) / times.length) : undefined,
    totalTimeMs: sum(results.map(({ win, elapsedMs }) => Math.max(win?.timeMs ?? 0, elapsedMs ?? 0))),
    fewestMoves: least(clean.map(({ moves }) => moves)),
    ...streaksOf(ended),
    // Counting the game on the table would give away whether it can be won.
    winnable: results.filter(({ id, win, verdict }) => win || (verdict === 'winnable' && id !== onTable)).length,
    trend: trendOf(ended),
  };
}

function streaksOf(ended: readonly Result[]): Pick<Figures, 'streak' | 'bestStreak'> {
  let [streak, bestStreak] = [0, 0];
  for (const { win, bestStreak: noted = 0 } of ended) {
    if (!win?.helped) streak = win ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak, noted);
  }
  return { streak, bestStreak };
}

function trendOf(ended: readonly Result[]): number[] {
  const points = Math.min(Math.floor(ended.length / GAMES_PER_TREND_POINT), TREND_POINTS);
  return Array.from({ length: points }, (_, point) => {
    const start = ended.length - (points - point) * GAMES_PER_TREND_POINT;
    return ended.slice(start, start + GAMES_PER_TREND_POINT).filter(({ win }) => win).length / GAMES_PER_TREND_POINT;
  });
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function least(values: readonly number[]): number | undefined {
  return values.length > 0 ? values.reduce((a, b) => Math.min(a, b)) : undefined;
}

/**
 * Merging two devices' results can put the losses of one in the middle of the other's best streak.
 * Gives the results to merge in as well, which note each best streak that would fall.
 */
export function bestStreakNotes(here: readonly Result[], there: readonly Result[]): Result[] {
  const merged = mergeResults(here, there);
  const now = new Map(figuresByVariant(merged, ''));
  const before = [here, mergeResults([], there)].flatMap((results) => figuresByVariant(results, ''));
  return before.flatMap(([variant, { bestStreak }]) => {
    const win = merged.find((result) => result.variant === variant && result.win);
    return win && bestStreak > (now.get(variant)?.bestStreak ?? 0) ? [{ ...win, bestStreak }] : [];
  });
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
  // Not a set, which would need a key made for each of years of wins, when only a few deals are looked up.
  const settled = [current];
  return latest(results, count, (result) => {
    const isMissed = !result.win && result.verdict === 'winnable' && !settled.some((deal) => isSameDeal(deal, result));
    if (result.win || isMissed) settled.push(result);
    return isMissed;
  });
}
