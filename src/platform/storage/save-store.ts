import type { SaveNotice, Unreadable } from '../../game/ports/saves';
import { type Learning, mergeLearning, NO_LEARNING } from '../../game/records/learning';
import { dateAfter, type Result } from '../../game/records/results';
import { DEFAULT_SETTINGS, type Settings } from '../../game/settings';
import { type Changes, combine, NO_CHANGES, writeChanges } from './changes';
import { Database, type Work } from './database';
import { type GameRecord, type Key, knownSettings } from './formats';
import { GameStore } from './game-store';
import { migrate } from './migration';
import { BUCKET_KEYS, clearResults, ResultStore } from './result-store';
import { findJournals, newJournal } from './web-storage';

/** Long enough for the frame that shows a move to go first. */
const WRITE_DELAY_MS = 20;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 5000;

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
  readonly games = new GameStore(this.database, () => this.unsaved.games);
  private readonly resultStore = new ResultStore(this.database.records);
  private readonly journal = newJournal();
  private readonly reported = new Set<Unreadable>();
  private unsaved = NO_CHANGES;
  /** The part of `unsaved` that came after the latest write began. */
  private unsent = NO_CHANGES;
  /** For when the database has none to give. */
  private journalSettings: Changes['settings'] = {};
  private lastOrder = 0;
  private isAllRead = false;
  private failures = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private writing = Promise.resolve(true);

  constructor(private readonly tell: (notice: SaveNotice) => void) {}

  /** Reads what start-up needs, and takes over the journals of earlier visits. */
  async open(): Promise<void> {
    const [read, journals] = await Promise.all([
      this.read(['current', 'settings']),
      findJournals((game) => this.games.replay(game), this.database.onUnreadable),
    ]);
    for (const { game, settings, unsaved } of journals) {
      this.unsaved = combine(this.unsaved, { ...unsaved, current: game });
      this.journalSettings = settings;
    }
    const [journalled, stored] = [this.unsaved.current, this.database.records.current];
    const last = stored && !(journalled && journalled.order >= stored.order) ? stored : journalled;
    this.current = last?.playedAt === undefined ? (read?.migrated ?? last) : last;
    this.lastOrder = Math.max(this.lastOrder, last?.order ?? 0);
    if (this.writeJournal()) for (const { discard } of journals) discard();
  }

  settings(): Settings {
    const layers = [this.journalSettings, this.database.records.settings?.settings ?? {}, this.unsaved.settings];
    return Object.assign({}, DEFAULT_SETTINGS, ...layers.map(knownSettings));
  }

  /** The place in Recent games of a game that is saved now: the first. */
  nextOrder(): number {
    this.lastOrder = dateAfter(this.lastOrder, Date.now());
    return this.lastOrder;
  }

  async results(): Promise<readonly Result[]> {
    await this.readAllOnce();
    return this.resultsSoFar();
  }

  resultsSoFar(): readonly Result[] {
    return this.resultStore.all(this.unsaved.results);
  }

  findResult(id: string): Result | undefined {
    return this.resultStore.find(id, this.unsaved.results);
  }

  async learning(): Promise<Learning> {
    await this.readAllOnce();
    return mergeLearning(this.database.records.progress?.progress ?? NO_LEARNING, this.unsaved.progress);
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
    const isWritten = await this.writeNext((writing) => writeChanges(writing, changes));
    await this.read([]);
    return isWritten;
  }

  clearResults(): Promise<boolean> {
    return this.writeNext(clearResults);
  }

  async deleteGame(id: string): Promise<boolean> {
    // A tab that closed on this game has left it in a journal, from which the next visit would bring it back.
    const journals = await findJournals((game) => this.games.replay(game), this.database.onUnreadable);
    const holding = journals.filter(({ game, unsaved }) => [game, ...unsaved.games].some((each) => each.id === id));
    for (const { game, unsaved } of holding) this.save({ ...unsaved, games: [...unsaved.games, game] });
    for (const { discard } of holding) discard();
    const isDeleted = await this.writeNext((writing) => writing.deleteGame(id));
    this.writeJournal();
    return isDeleted;
  }

  /** Reads the records that another tab has changed, or all of them, and tells whether that worked. */
  async refresh(keys?: readonly Key[]): Promise<boolean> {
    const isRead = (await this.read(keys ?? ['settings', 'progress', ...BUCKET_KEYS])) !== undefined;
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

  /** Also reads the game on the table, and migrates format 1. Nothing if the database could not be read. */
  private async read(keys: readonly Key[]): Promise<{ migrated?: GameRecord } | undefined> {
    const { database, current } = this;
    const found = await database.read((reading) =>
      Promise.all([
        reading.format1Entries(),
        reading.findGames({}, 1),
        current && reading.copiesOf(current.id),
        ...keys.map((key) => reading.get(key)),
      ]),
    );
    if (!found) return undefined;
    const [format1, [newest]] = found;
    this.lastOrder = Math.max(this.lastOrder, newest?.order ?? 0, database.records.current?.order ?? 0);
    if (format1.length === 0) return {};
    const { onTable, isWritten } = await migrate(database, format1);
    // Until it works, the database is not whole, and an export must say so.
    return isWritten || !current ? { migrated: onTable } : undefined;
  }

  /** After what is unsaved, and ahead of later saves. */
  private writeNext(work: Work<unknown>): Promise<boolean> {
    this.writing = this.flush().then((isFlushed) => isFlushed && this.database.write(work, true));
    return this.writing;
  }

  private async writeUnsaved(): Promise<boolean> {
    clearTimeout(this.timer);
    this.timer = undefined;
    const changes = this.unsaved;
    this.unsent = NO_CHANGES;
    const hadFailed = this.failures > 0;
    const works = await this.database.write((writing) => writeChanges(writing, changes));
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

  private writeJournal(): boolean {
    const { current: game, unsaved } = this;
    const { results, settings, progress } = unsaved;
    const rest = { games: unsaved.games.filter((other) => other !== game), results: [...results], settings, progress };
    return game !== undefined && this.journal.write({ game, settings: this.settings(), unsaved: rest });
  }

  private report(cause: Unreadable): void {
    if (!this.reported.has(cause)) this.tell({ type: 'set-aside', cause });
    this.reported.add(cause);
  }
}
