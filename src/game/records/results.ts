import type { Verdict } from '../../engine/advice';
import type { Deal } from '../../engine/deal';
import type { Win } from '../game';

/** What the review of a game came to. */
export interface ReviewSummary {
  readonly turns: number;
  readonly decisions: number;
  /** From 0 to 1. */
  readonly accuracy: number;
  /** What the cards added to the chance of winning, in all. */
  readonly luck: number;
  readonly inaccuracies: number;
  readonly mistakes: number;
  readonly blunders: number;
  /** How many there were of each kind of mistake. */
  readonly kinds: Readonly<Record<string, number>>;
}

/** What is kept of every game played. Figures are derived from these, so no game can be counted twice. */
export interface Result extends Deal {
  /** The game's id. */
  readonly id: string;
  readonly playedAt: number;
  /** When it was won or, if it is not, when it began to count. Without it, `playedAt` stands in. */
  readonly endedAt?: number;
  readonly win?: Win;
  /** The time spent on it, if it was left unfinished. */
  readonly elapsedMs?: number;
  /** The solver's verdict on the deal, once it has been asked. */
  readonly verdict?: Verdict;
  /** A best streak of its variant, noted because an import has put losses in the middle of it. */
  readonly bestStreak?: number;
  readonly review?: ReviewSummary;
}

/** An earlier attempt, or a line that was played in another tab, is a fork, `<id>~<tab>`. They share one result. */
export function resultIdOf(gameId: string): string {
  return gameId.replace(/~.*/, '');
}

function endOf({ endedAt, playedAt }: Result): number {
  return endedAt ?? playedAt;
}

/** The last moment that a `Date` can hold. */
export const LAST_DATE = 8.64e15;

/** Now, or just after `last` if the device's clock is behind that. */
export function dateAfter(last: number, now: number): number {
  return Math.min(Math.max(now, last + 1), LAST_DATE);
}

/** The date for a game that ends now: after all of `results`, even if the device's clock has been set back. */
export function endingAfter(results: readonly Result[], now: number): number {
  const last = results.at(-1);
  return last ? dateAfter(endOf(last), now) : now;
}

/** Two reports of one game. The first win stands, a game is lost only once, and a proof outranks `unknown`. */
function combined(held: Result, added: Result): Result {
  const ending = held.win || (!added.win && endOf(held) <= endOf(added)) ? held : added;
  return {
    ...held,
    playedAt: Math.min(held.playedAt, added.playedAt),
    endedAt: ending.endedAt,
    win: ending.win,
    verdict: held.verdict === 'unknown' ? (added.verdict ?? held.verdict) : (held.verdict ?? added.verdict),
    elapsedMs: greater(held.elapsedMs, added.elapsedMs),
    review: added.review ?? held.review,
    bestStreak: greater(held.bestStreak, added.bestStreak),
  };
}

function greater(a = 0, b = 0): number | undefined {
  return Math.max(a, b) || undefined;
}

/** One result for each game, in the order in which the games ended. */
export function mergeResults(held: readonly Result[], added: readonly Result[]): Result[] {
  const byId = new Map<string, Result>();
  for (const result of held.concat(added)) {
    const before = byId.get(result.id);
    byId.set(result.id, before ? combined(before, result) : result);
  }
  return [...byId.values()].sort((a, b) => endOf(a) - endOf(b) || (a.id < b.id ? -1 : 1));
}
