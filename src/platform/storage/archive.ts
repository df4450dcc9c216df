import type { SaveNotice } from '../../game/ports/saves';
import { Database } from './database';
import { type Fault, GAME, type GameRecord, JOURNAL, type Journal, knownSettings, refined, VERSION } from './formats';
import { isPlayable, PLAYABLE_GAME, rehearse } from './game-record';
import { Ledger } from './ledger';
import { newSitting } from './lineage';
import { Preferences } from './preferences';
import { Shelf } from './shelf';
import type { Transaction } from './transaction';
import { WebStorage } from './web-storage';

const CURRENT_KEY = 'current';
const JOURNAL_PREFIX = 'journal:';
const PLAYABLE_JOURNAL = refined(JOURNAL, ({ game, unsaved }) => [...unsaved.games, game].every(isPlayable));

/** Long enough for the frame that shows a move to go first. */
const WRITE_DELAY_MS = 20;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 5000;

/**
 * All that is stored. A change is made in memory, copied at once to this visit's journal in localStorage, and written
 * to IndexedDB a moment later, again and again if need be. The next visit takes over whatever a journal still holds.
 */
export class Archive {
  readonly database = new Database({
    onUnreadable: (fault) => this.tellOfUnreadable(fault),
    onChangedElsewhere: (keys) => void this.refresh(keys),
  });
  readonly shelf = new Shelf(this.database);
  readonly ledger = new Ledger(this.database);
  readonly preferences = new Preferences();
  readonly tab = new WebStorage('sessionStorage', (fault) => this.tellOfUnreadable(fault));
  /** The game on the table; before there is one, the last that was on any table. */
  current: GameRecord | undefined;
  /** Called when games or settings may have changed under the table. */
  onRefresh: () => void = () => {};

  private readonly journals = new WebStorage('localStorage', (fault) => this.tellOfUnreadable(fault));
  private readonly journalKey = JOURNAL_PREFIX + newSitting();
  private readonly faultsTold = new Set<Fault>();
  private writtenCurrent: GameRecord | undefined;
  private isRead = false;
  private failures = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private writing = Promise.resolve(true);
  private nextWriting: Promise<boolean> | undefined;

  constructor(private readonly tell: (notice: SaveNotice) => void) {}

  /** Reads all but the results, which start-up does not need. */
  async open(): Promise<void> {
    const reading = this.read((transaction) => transaction.get(CURRENT_KEY, GAME));
    await this.takeOverJournals();
    const stored = await reading;
    if (!stored || (this.current && this.current.savedAt >= stored.savedAt)) return;
    await rehearse(stored);
    if (isPlayable(stored)) this.current = stored;
    else this.database.setAside([{ key: CURRENT_KEY, format: PLAYABLE_GAME, fault: 'damaged' }]);
  }

  /** Saves what has been added to the shelf, the ledger and the preferences, and the game on the table. */
  save(): void {
    this.writeJournal();
    if (this.failures === 0) this.timer ??= setTimeout(() => this.flush(), WRITE_DELAY_MS);
  }

  /** Writes to the database now, and tells whether that worked. */
  flush(): Promise<boolean> {
    this.nextWriting ??= this.writing.then(() => {
      this.nextWriting = undefined;
      this.writing = this.write();
      return this.writing;
    });
    return this.nextWriting;
  }

  /** Reads what another tab has changed: the records under `keys`, or any game or setting. */
  async refresh(keys?: readonly string[]): Promise<void> {
    void this.ledger.read(keys);
    await this.read(async () => {}, keys);
    this.onRefresh();
  }

  private async read<T>(
    also: (transaction: Transaction) => Promise<T>,
    keys?: readonly string[],
  ): Promise<T | undefined> {
    try {
      const [, , value] = await this.database.read((transaction) =>
        Promise.all([this.shelf.read(transaction, keys), this.preferences.read(transaction, keys), also(transaction)]),
      );
      this.isRead ||= !keys;
      return value;
    } catch {
      this.isRead = false;
      return undefined;
    }
  }

  private async write(): Promise<boolean> {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { games, results, settings } = this.unsaved();
    const works = await this.database
      .write((transaction) => this.writeUnsaved(transaction))
      .then(
        () => true,
        () => false,
      );
    if (works === this.failures > 0) this.tell({ type: 'saving', works });
    this.failures = works ? 0 : this.failures + 1;
    if (!works) {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.flush(), Math.min(FIRST_RETRY_MS * this.failures, LAST_RETRY_MS));
      return false;
    }

    if (games.length + results.length + Object.keys(settings).length > 0) this.writeJournal();
    if (results.length > 0) void this.ledger.read();
    if (this.isRead) this.onRefresh();
    else await this.refresh();
    return true;
  }

  private async writeUnsaved(transaction: Transaction): Promise<void> {
    // Taken together before the first wait, so that a win and its result share a transaction.
    const { current, shelf, ledger, preferences } = this;
    const [games, results, settings] = [[...shelf.unsaved.values()], [...ledger.unsaved.values()], preferences.unsaved];
    await shelf.write(transaction, games);
    await shelf.prune(transaction);
    await ledger.write(transaction, results);
    await preferences.write(transaction, settings);
    if (current === this.writtenCurrent) return;
    await transaction.get(CURRENT_KEY, GAME);
    transaction.put(CURRENT_KEY, current);
    transaction.afterwards.push(() => {
      this.writtenCurrent = current;
    });
  }

  /** What the database lacks, besides the game on the table. */
  private unsaved(): Journal['unsaved'] {
    const games = [...this.shelf.unsaved.values()].filter((record) => record !== this.current);
    return { games, results: [...this.ledger.unsaved.values()], settings: this.preferences.unsaved };
  }

  private writeJournal(): boolean {
    if (!this.current) return false;
    const settings = this.preferences.settings();
    const journal: Journal = { version: VERSION, game: this.current, settings, unsaved: this.unsaved() };
    return this.journals.put(this.journalKey, journal);
  }

  // A tab that is still open loses nothing by this: it writes its whole journal again with its next change.
  private async takeOverJournals(): Promise<void> {
    for (const key of this.journals.keys(JOURNAL_PREFIX)) {
      const journal = this.journals.get(key, JOURNAL);
      if (journal) await rehearse(journal.game);
    }
    // Read again, and from here on without a pause, in which another tab could write to its journal.
    const found = this.journals.keys(JOURNAL_PREFIX).flatMap((key) => {
      const journal = this.journals.get(key, PLAYABLE_JOURNAL);
      return journal ? [{ key, ...journal }] : [];
    });
    for (const { game, settings, unsaved } of found.sort((a, b) => a.game.savedAt - b.game.savedAt)) {
      for (const record of [...unsaved.games, game]) this.shelf.add(record);
      for (const result of unsaved.results) this.ledger.add(result);
      this.preferences.add(knownSettings(unsaved.settings));
      this.preferences.fallback = knownSettings(settings);
      this.current = game;
    }
    if (this.writeJournal()) for (const { key } of found) this.journals.delete(key);
  }

  private tellOfUnreadable(cause: Fault): void {
    if (!this.faultsTold.has(cause)) this.tell({ type: 'set-aside', cause });
    this.faultsTold.add(cause);
  }
}
