import type { VariantId } from '../../engine/variant';
import type { Result, ReviewSummary } from './results';
import { latest } from './statistics';

const GAMES_CHARTED = 30;
const KINDS_NAMED = 3;

export interface Improvement {
  /** The latest reviewed games, oldest first. */
  readonly games: readonly ReviewSummary[];
  /** The mean accuracy of the earlier half of those, and of the later. */
  readonly halves?: readonly [earlier: number, later: number];
  readonly meanLuck: number;
  /** The commonest first. */
  readonly kinds: readonly (readonly [kind: string, count: number])[];
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Nothing until a game of the variant with a decision in it has been reviewed. */
export function improvementIn(results: readonly Result[], variant: VariantId): Improvement | undefined {
  const counts = (result: Result): boolean => result.variant === variant && Boolean(result.review?.decisions);
  const games = latest(results, GAMES_CHARTED, counts)
    .flatMap(({ review }) => review ?? [])
    .reverse();
  if (games.length === 0) return undefined;

  const tally = new Map<string, number>();
  for (const [kind, count] of games.flatMap(({ kinds }) => Object.entries(kinds))) {
    tally.set(kind, (tally.get(kind) ?? 0) + count);
  }
  // Mistakes with no known reason teach the least, so they come last.
  const weight = ([kind, count]: [string, number]): number => (kind === 'other' ? 0 : count);
  const accuracies = games.map(({ accuracy }) => accuracy);
  const half = Math.floor(games.length / 2);
  return {
    games,
    halves: half >= 2 ? [mean(accuracies.slice(0, half)), mean(accuracies.slice(half))] : undefined,
    meanLuck: mean(games.map(({ luck }) => luck)),
    kinds: [...tally].sort((a, b) => weight(b) - weight(a)).slice(0, KINDS_NAMED),
  };
}
