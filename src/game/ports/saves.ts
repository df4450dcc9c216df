import type { Verdict } from '../../engine/advice';
import type { Deal } from '../../engine/deal';
import type { Outcome } from '../../engine/outcome';
import type { Game, Win } from '../game';
import type { Result } from '../records/statistics';

/** A game that was played on in two places at once is kept twice. The second line goes by this id. */
export function forkId(id: string, sitting: string): string {
  return `${id}~${sitting}`;
}

/** A game and its forks are one game to the statistics. */
export function resultIdOf(gameId: string): string {
  return gameId.replace(/~.*/, '');
}

/** A line of Recent games. */
export interface GameSummary extends Deal {
  readonly id: string;
  /** When it was last played, in ms since 1970. */
  readonly savedAt: number;
  readonly moves: number;
  readonly elapsedMs: number;
  readonly win?: Win;
}

/** What a backup file would add. Nothing changes until `apply`, which takes all of it or none. */
export interface PendingImport {
  /** Games that would be added to Recent games or brought up to date. */
  readonly games: number;
  /** Games that the statistics would count as played, and as won, on top of today's. */
  readonly played: number;
  readonly won: number;
  /** Settings that would change. */
  readonly settings: number;
  apply(): Promise<Outcome<void>>;
}

export interface BackupFile {
  readonly size: number;
  arrayBuffer(): Promise<ArrayBuffer>;
}

/** The player's games and statistics. Reading never rejects: without storage it gives this visit's games. */
export interface Saves {
  /** Started games, the last played first. */
  recentGames(): Promise<readonly GameSummary[]>;
  loadGame(id: string): Promise<Game | undefined>;
  /** In the order they were played. The same array comes back until a result changes. */
  results(): Promise<readonly Result[]>;
  noteVerdict(resultId: string, verdict: Verdict): void;
  resetStatistics(): Promise<Outcome<void>>;
  exportBackup(): Promise<Outcome<string>>;
  readBackup(file: BackupFile): Promise<Outcome<PendingImport>>;
}

export type SaveNotice =
  /** Sent when saving stops working, and again when it is back. */
  | { readonly type: 'saving'; readonly works: boolean }
  | { readonly type: 'set-aside'; readonly cause: 'damaged' | 'newer-version' }
  /** The game on the table was played on elsewhere, and the table has caught up. */
  | { readonly type: 'moved-elsewhere' }
  /** It was played here and elsewhere at once; both lines are kept in Recent games. */
  | { readonly type: 'kept-both' };
