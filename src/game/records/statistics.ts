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
  /** Games that were left on a deal that is proved neither winnable nor lost. */
  undecided: number;
  /** The share won of every ten games, oldest first, for up to the last 120. */
  trend: number[];
}

/** Figures for each variant played, from results in the order in which the games ended, and the games in play. */
export function figuresByVariant(results: readonly Result[], ...liveIds: string[]): [VariantId, Figures][] {
  const byVariant = new Map(VARIANT_IDS.map((variant) => [variant, [] as Result[]]));
  for (const result of results) byVariant.get(result.variant)?.push(result);
  const played = [...byVariant].filter(([, own]) => own.length > 0);
  return played.map(([variant, own]) => [variant, figuresOf(own, liveIds.map(resultIdOf))]);
}

function figuresOf(results: readonly Result[], liveIds: readonly string[]): Figures {
  const isLive = (result?: Result): boolean => result !== undefined && !result.win && liveIds.includes(result.id);
  // A game on a table is not lost yet, unless it was left before and others have ended since.
  const ended = [...results];
  while (isLive(ended.at(-1))) ended.pop();
  // Counting a game on a table would give away whether it can be won.
  const verdicts = results.filter((result) => !result.win && !isLive(result)).map(({ verdict }) => verdict);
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
    winnable: wins.length + verdicts.filter((verdict) => verdict === 'winnable').length,
    undecided: verdicts.filter((verdict) => verdict !== 'winnable' && verdict !== 'lost').length,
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
  const now = new Map(figuresByVariant(merged));
  const before = [here, mergeResults([], there)].flatMap((results) => figuresByVariant(results));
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

/** Without the verdicts on the deals in play, from whichever attempt. */
export function unspoiled(results: readonly Result[], inPlay: readonly Deal[]): Result[] {
  const spoils = (result: Result): boolean => !!result.verdict && inPlay.some((deal) => isSameDeal(deal, result));
  return results.map((result) => (spoils(result) ? { ...result, verdict: undefined } : result));
}

/** Lost deals that could have been won, newest first. A deal that was won later is left out. */
export function missedWins(results: readonly Result[], count: number): Result[] {
  // Not a set, which would need a key made for each of years of wins, when only a few deals are looked up.
  const settled: Deal[] = [];
  return latest(results, count, (result) => {
    const isMissed = !result.win && result.verdict === 'winnable' && !settled.some((deal) => isSameDeal(deal, result));
    if (result.win || isMissed) settled.push(result);
    return isMissed;
  });
}
