import type { Verdict } from '../../engine/advice';
import type { Deal } from '../../engine/deal';
import type { Outcome } from '../../engine/outcome';
import type { VariantId } from '../../engine/variant';
import type { Game, GradedDeal, Win } from '../game';
import type { Learning } from '../records/learning';
import type { Result, ReviewSummary } from '../records/results';

export const GAMES_PER_PAGE = 30;

/** `lost` is a dead end. Undo makes it `unfinished` again. */
export type GameOutcome = 'unfinished' | 'lost' | 'won';

/** A line of Recent games. */
export interface GameSummary extends GradedDeal {
  readonly id: string;
  /** When it was last played, in ms since 1970. */
  readonly savedAt: number;
  /** Its place in the list, which a clock that is set back does not disturb. */
  readonly order: number;
  readonly moves: number;
  readonly elapsedMs: number;
  readonly outcome: GameOutcome;
  readonly win?: Win;
}

export interface GameQuery {
  readonly variant?: VariantId;
  readonly outcome?: GameOutcome;
  readonly seed?: string;
  /** The last game of the page before. */
  readonly after?: Pick<GameSummary, 'id' | 'order'>;
  /** By default `GAMES_PER_PAGE`. */
  readonly limit?: number;
}

export interface GameInPlay extends Deal {
  readonly id: string;
}

export interface DamagedGame {
  /** Its place in the file. */
  readonly number: number;
  readonly deal?: Deal;
}

/** What a backup file would add. Nothing changes until `apply`, which takes all of it or none. */
export interface PendingImport {
  /** Games that would be added to Recent games or brought up to date. */
  readonly games: number;
  /** Games that the statistics would count as played, as won and as reviewed, on top of today's. */
  readonly played: number;
  readonly won: number;
  readonly reviews: number;
  /** Settings that would change. */
  readonly settings: number;
  /** Lessons, puzzles and mistakes that would be added. */
  readonly progress: number;
  /** These would be left out. */
  readonly damaged: readonly DamagedGame[];
  /** Tells whether it was stored. */
  apply(): Promise<boolean>;
}

export type BackupProblem =
  | { readonly kind: 'not-loaded' | 'unreadable' | 'empty' | 'utf-16' | 'cut-off' | 'bad-json' }
  | { readonly kind: 'not-a-backup' | 'newer-version' }
  | { readonly kind: 'too-large' | 'too-many-games' | 'too-many-moves' | 'too-many-copies'; readonly limit: number }
  | { readonly kind: 'bad-field'; readonly field: string }
  | { readonly kind: 'bad-result'; readonly result: number; readonly field: string };

export interface BackupFile {
  readonly size: number;
  text(): Promise<string>;
}

export interface Export {
  readonly text: string;
  readonly games: number;
  /** False if the database could not be read. */
  readonly isComplete: boolean;
}

/** The player's games and statistics. Reading never rejects: without storage it gives this visit's games. */
export interface Saves {
  /** A page of the games that have had a move, the last played first. */
  recentGames(query?: GameQuery): Promise<readonly GameSummary[]>;
  /** For each variant, the last played game that can go on. */
  gamesToResume(): Promise<readonly GameSummary[]>;
  /** What is on the table, here and in other tabs. A verdict on one of these deals would spoil it. */
  gamesInPlay(): Promise<readonly GameInPlay[]>;
  loadGame(id: string): Promise<Game | undefined>;
  /** Its result stays. Tells whether it was deleted. */
  deleteGame(id: string): Promise<boolean>;
  /** The game on the table has moves left, but is proved to get nowhere by them. */
  noteDeadEnd(): void;

  /** In the order in which the games ended. */
  results(): Promise<readonly Result[]>;
  noteVerdict(resultId: string, verdict: Verdict): void;
  /** A game that has no result keeps no review. */
  noteReview(gameId: string, review: ReviewSummary): void;
  /** Tells whether they were reset. */
  resetStatistics(): Promise<boolean>;

  learning(): Promise<Learning>;
  addLearning(added: Partial<Learning>): void;

  /** A position that is half entered. */
  setUp(): string | undefined;
  noteSetUp(text: string | undefined): void;

  /** Nothing if its code could not be loaded. */
  exportBackup(): Promise<Export | undefined>;
  readBackup(file: BackupFile): Promise<Outcome<PendingImport, BackupProblem>>;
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
