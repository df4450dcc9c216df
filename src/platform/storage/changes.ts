import type { Result } from '../../game/records/results';
import type { GameRecord } from './formats';
import { isAhead } from './version-vector';

/** What is to be merged into the database. */
export interface Changes {
  /** The game on the table. */
  readonly current?: GameRecord;
  readonly games: readonly GameRecord[];
  readonly results: readonly Result[];
  /** Only those that were changed, so that another tab's, or a newer version's, are left as they are. */
  readonly settings: Readonly<Record<string, unknown>>;
  readonly progress: readonly string[];
}

export const NO_CHANGES: Changes = { games: [], results: [], settings: {}, progress: [] };

export function combine(earlier: Changes, later: Partial<Changes>): Changes {
  const { current = earlier.current, games = [], results = [], settings, progress = [] } = later;
  // A game is one of Recent games from its first move.
  const played = [...games, later.current ?? []].flat().filter(({ playedAt }) => playedAt !== undefined);
  const isReplaced = (old: GameRecord): boolean =>
    played.some((game) => game.id === old.id && game.sitting === old.sitting && !isAhead(old, game));
  return {
    current,
    games: [...earlier.games.filter((old) => !isReplaced(old)), ...played],
    results: [...earlier.results, ...results],
    settings: { ...earlier.settings, ...settings },
    progress: [...earlier.progress, ...progress],
  };
}
