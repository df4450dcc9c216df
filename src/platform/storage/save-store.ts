import type { Game } from '../../game/game';
import type { SaveNotice, Unreadable } from '../../game/ports/saves';
import type { Result } from '../../game/records/results';
import { DEFAULT_SETTINGS, type Settings } from '../../game/settings';
import { type Changes, combine, NO_CHANGES } from './changes';
import { Database } from './database';
import { type GameRecord, type Key, knownSettings, VERSION } from './formats';
import { GameStore } from './game-store';
import { findJournals, readAside } from './recovery';
import { BUCKET_KEYS, ResultStore } from './result-store';
import { ASIDE, type Transaction } from './transaction';
import { merge, newTabId } from './version-vector';
import { WebStorage } from './web-storage';

/** Long enough for the frame that shows a move to go first. */
const WRITE_DELAY_MS = 20;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 5000;

export interface Resumed {
  readonly record: GameRecord;
  readonly game: Game;
}

/**
 * All that is stored. A change is made in memory, copied at once to this visit's journal in localStorage, and written
 * to IndexedDB a moment later, again and again if need be. The next visit takes over whatever a journal still holds.
 */
export class SaveStore {
  /** The game on the table; before there is one, the last that was on any table. */
  current: GameRecord | undefined;
  /** Called when games or settings may have changed under the table. */
  onRefresh: () => void = () => {};

  private readonly database = new Database(this.report.bind(this), this.refresh.bind(this));
  private readonly gameStore = new GameStore(this.database);
  private readonly resultStore = new ResultStore(this.database);
  private readonly journals = new WebStorage('localStorage');
  private readonly journalKey = `journal:${newTabId()}`;
  private readonly reported = new Set<Unreadable>();
  private unsaved = NO_CHANGES;
  /** The part of `unsaved` that came after the latest write began. */
  private unsent = NO_CHANGES;
  /** For when the database has none to give. */
  private journalSettings: Changes['settings'] = {};
  private isAllRead = false;
  private failures = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private writing = Promise.resolve(true);

  constructor(private readonly tell: (notice: SaveNotice) => void) {}

  /** Reads what start-up needs, and takes over the journals of earlier visits. */
  async open(): Promise<void> {
    const [takenBack, journals] = await Promise.all([
      this.read(['current', 'settings'], true),
      findJournals(this.journals, this.gameStore, this.database.onUnreadable),
    ]);
    let displaced = takenBack?.current;
    for (const { game, settings, unsaved, wasAside } of journals) {
      this.unsaved = combine(this.unsaved, { ...unsaved, current: game });
      this.journalSettings = settings;
      if (wasAside) displaced = game;
    }
    await this.gameStore.verify('current');
    const [journalled, stored] = [this.unsaved.current, this.database.records.current];
    const last = stored && !(journalled && journalled.savedAt >= stored.savedAt) ? stored : journalled;
    // An older version that cannot read the game in progress deals another, which nobody asked for.
    this.current = last?.playedAt === undefined ? (displaced ?? last) : last;
    if (this.writeJournal()) for (const { discard } of journals) discard();
  }

  settings(): Settings {
    const layers = [this.journalSettings, this.database.records.settings?.settings ?? {}, this.unsaved.settings];
    return Object.assign({}, DEFAULT_SETTINGS, ...layers.map(knownSettings));
  }

  /** The last saved first. */
  games(): GameRecord[] {
    return this.gameStore.all(this.unsaved.games);
  }

  /** The game as far as it has got since `known`, here or elsewhere; nothing if it breaks the rules. */
  async resume(known: GameRecord): Promise<Resumed | undefined> {
    await this.gameStore.verify(`game:${known.id}`);
    const record = merge(this.games(), known);
    const game = await this.gameStore.replay(record);
    return game && { record, game };
  }

  async results(): Promise<readonly Result[]> {
    await this.readAllOnce();
    return this.resultsSoFar();
  }

  resultsSoFar(): readonly Result[] {
    return this.resultStore.all(this.unsaved.results);
  }

  findResult(id: string): Result | undefined {
    return this.unsaved.results.find((result) => result.id === id) ?? this.resultStore.find(id);
  }

  async progress(): Promise<readonly string[]> {
    await this.readAllOnce();
    return [...new Set([...(this.database.records.progress?.progress ?? []), ...this.unsaved.progress])];
  }

  save(changes: Partial<Changes>): void {
    this.current = changes.current ?? this.current;
    this.unsaved = combine(this.unsaved, changes);
    this.unsent = combine(this.unsent, changes);
    this.writeJournal();
    if (this.failures === 0) this.timer ??= setTimeout(() => this.flush(), WRITE_DELAY_MS);
  }

  /** Writes to the database now, and tells whether that worked. */
  flush(): Promise<boolean> {
    this.writing = this.writing.then(() => this.writeUnsaved());
    return this.writing;
  }

  /** Writes all of `changes` or, unlike `save`, gives up and keeps none. */
  async saveAllOrNothing(changes: Changes): Promise<boolean> {
    const isWritten = (await this.flush()) && (await this.database.write((writing) => this.write(writing, changes)));
    this.onRefresh();
    return isWritten;
  }

  async clearResults(): Promise<boolean> {
    // The refresh takes back what is aside, which would otherwise return after the reset.
    const isReady = (await this.flush()) && (await this.refresh());
    return isReady && this.database.write((writing) => this.resultStore.clear(writing));
  }

  /** Reads the records that another tab has changed, or all of them, and tells whether that worked. */
  async refresh(keys?: readonly Key[]): Promise<boolean> {
    const isRead = (await this.read(keys ?? ['settings', 'progress', ...BUCKET_KEYS], !keys)) !== undefined;
    this.isAllRead = isRead && (this.isAllRead || !keys);
    this.onRefresh();
    return isRead;
  }

  suspendUntil(resumed: Promise<unknown>): void {
    this.database.suspendUntil(resumed);
  }

  private async readAllOnce(): Promise<void> {
    if (!this.isAllRead && !this.database.isSilent) await this.refresh();
  }

  /** Gives what it took back from `aside:`, or nothing if the database could not be read. */
  private async read(keys: readonly Key[], withGames: boolean): Promise<Changes | undefined> {
    const { database } = this;
    const work = (reading: Transaction): Promise<[[string, unknown][], ...unknown[]]> =>
      Promise.all([reading.entries(ASIDE), withGames && reading.games(), ...keys.map((key) => reading.get(key))]);
    const [aside] = await database.read(work).catch(() => []);
    if (!aside) return undefined;
    const { changes, remains } = await readAside(aside, this.gameStore);
    const settings = { ...changes.settings, ...database.records.settings?.settings };
    const current = database.records.current ? undefined : changes.current;
    const takeBack = async (writing: Transaction): Promise<void> => {
      await this.write(writing, { ...changes, settings, current });
      for (const [key, rest] of remains) writing.put(key, rest);
    };
    // An older version's tab that heard of this would set it all aside again, and so on for ever.
    if (remains.size > 0) await database.write(takeBack, { tellTabs: false });
    return changes;
  }

  private async writeUnsaved(): Promise<boolean> {
    clearTimeout(this.timer);
    this.timer = undefined;
    const changes = this.unsaved;
    this.unsent = NO_CHANGES;
    const hadFailed = this.failures > 0;
    const works = await this.database.write((writing) => this.write(writing, changes));
    if (works === hadFailed) this.tell({ type: 'saving', works });
    this.failures = works ? 0 : this.failures + 1;
    if (!works) {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.flush(), Math.min(FIRST_RETRY_MS * this.failures, LAST_RETRY_MS));
      return false;
    }
    this.unsaved = this.unsent;
    // Left in the journal, these could undo a later reset or change of setting.
    if (changes.results.length + Object.keys(changes.settings).length > 0) this.writeJournal();
    // Sorted now, so that Statistics opens at once.
    if (changes.results.length > 0) this.resultsSoFar();
    if (hadFailed) await this.refresh();
    else this.onRefresh();
    return true;
  }

  private async write(writing: Transaction, { current, games, results, settings, progress }: Changes): Promise<void> {
    await this.gameStore.write(writing, games);
    await this.resultStore.write(writing, results);
    if (progress.length > 0) {
      const held = (await writing.get('progress'))?.progress ?? [];
      writing.put('progress', { version: VERSION, progress: [...new Set([...held, ...progress])] });
    }
    if (Object.keys(settings).length > 0) {
      const held = (await writing.get('settings'))?.settings;
      writing.put('settings', { version: VERSION, settings: { ...held, ...settings } });
    }
    if (current) await writing.get('current').then(() => writing.put('current', current));
  }

  private writeJournal(): boolean {
    const { current: game, unsaved } = this;
    const rest = { ...unsaved, current: undefined, games: unsaved.games.filter((other) => other !== game) };
    const journal = { version: VERSION, game, settings: this.settings(), unsaved: rest };
    return game !== undefined && this.journals.put(this.journalKey, JSON.stringify(journal));
  }

  private report(cause: Unreadable): void {
    if (!this.reported.has(cause)) this.tell({ type: 'set-aside', cause });
    this.reported.add(cause);
  }
}
