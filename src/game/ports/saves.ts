import type { Verdict } from '../../engine/advice';
import type { Outcome } from '../../engine/outcome';
import type { Game, GradedDeal, Win } from '../game';
import type { Learning } from '../records/learning';
import type { Result, ReviewSummary } from '../records/results';

/** A line of Recent games. */
export interface GameSummary extends GradedDeal {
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
  /** Unfinished games, from this file or from earlier imports, that Recent games would have no room for. */
  readonly crowdedOut: number;
  /** Games that the statistics would count as played, and as won, on top of today's. */
  readonly played: number;
  readonly won: number;
  /** Settings that would change. */
  readonly settings: number;
  /** Lessons and puzzles that would be added. */
  readonly progress: number;
  apply(): Promise<Outcome<void>>;
}

export interface BackupFile {
  readonly size: number;
  text(): Promise<string>;
}

export interface Export {
  readonly text: string;
  /** What the file lacks, and why, if it is not everything. */
  readonly warning?: string;
}

/** The player's games and statistics. Reading never rejects: without storage it gives this visit's games. */
export interface Saves {
  /** Started games, the last played first. */
  recentGames(): Promise<readonly GameSummary[]>;
  /** For each variant, the last played game that can go on. */
  gamesToResume(): Promise<readonly GameSummary[]>;
  loadGame(id: string): Promise<Game | undefined>;
  /** In the order in which the games ended. */
  results(): Promise<readonly Result[]>;
  noteVerdict(resultId: string, verdict: Verdict): void;
  /** A game that has no result keeps no review. */
  noteReview(gameId: string, review: ReviewSummary): void;
  resetStatistics(): Promise<Outcome<void>>;
  /** Lessons done, puzzles solved and the like: a set of keys that only grows, in the order they were added. */
  progress(): Promise<readonly string[]>;
  addProgress(key: string): void;
  learning(): Promise<Learning>;
  addLearning(added: Partial<Learning>): void;
  exportBackup(): Promise<Outcome<Export>>;
  readBackup(file: BackupFile): Promise<Outcome<PendingImport>>;
}

/** Why a stored record cannot be read. A damaged one is set aside; a newer version's is left where it is. */
export type Unreadable = 'damaged' | 'newer-version';

export type SaveNotice =
  /** Sent when saving stops working, and again when it is back. */
  | { readonly type: 'saving'; readonly works: boolean }
  | { readonly type: 'set-aside'; readonly cause: Unreadable }
  /** The game on the table was played on elsewhere, and the table has caught up. */
  | { readonly type: 'moved-elsewhere' }
  /** It was played here and elsewhere at once; both lines are kept in Recent games. */
  | { readonly type: 'kept-both' };
