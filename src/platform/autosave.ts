import type { Game } from '../game/game';
import type { SaveNotice } from '../game/ports/saves';
import { resultOf } from '../game/records/statistics';
import { type Change, movesCards } from '../game/state';
import type { Store } from '../game/store';
import type { Archive } from './storage/archive';
import type { GameRecord } from './storage/formats';
import { recordOf } from './storage/game-record';
import { hasNews, isSameLine, newSitting, standing } from './storage/lineage';
import { changedSettings } from './storage/preferences';

/** A clock that another tab has run on by less than this is not worth disturbing the table for. */
const CLOCK_SLACK_MS = 1000;

/** Keeps the table and the archive in step: saves what is played here, and follows what is played elsewhere. */
export class Autosave {
  private record: GameRecord;

  /** `origin` is the record that the store's game was read from, if any. */
  constructor(
    private readonly store: Store,
    private readonly archive: Archive,
    private readonly tell: (notice: SaveNotice) => void,
    origin: GameRecord | undefined,
  ) {
    this.record = sitDown(store.state.game, origin);
    this.keep(store.state.game);
    archive.save();
    archive.onRefresh = () => this.follow();
    store.subscribe((change) => this.hear(change));
  }

  private hear({ state: { game }, event }: Change): void {
    const { archive } = this;
    if (event.type === 'settings') {
      const changes = changedSettings(archive.preferences.settings(), event.changes);
      if (Object.keys(changes).length === 0) return;
      archive.preferences.add(changes);
    } else if (movesCards(event) && event.type !== 'caught-up') {
      if (event.type === 'opened') this.keep(event.left);
      if (game.id === this.record.id) this.keep(game);
      else this.open(game);
    } else return;
    archive.save();
  }

  /** Saves the clock, and writes without delay: the page may be about to go. */
  saveNow(): Promise<boolean> {
    this.keep({ ...this.store.state.game, elapsedMs: this.store.clock.read() });
    this.archive.save();
    return this.archive.flush();
  }

  private open(game: Game): void {
    const held = this.archive.shelf.games().get(game.id);
    const opened = sitDown(game, undefined);
    // The page may have held on to this game, to offer the way back, while another tab played on.
    const isStale = held && (held.turns !== opened.turns || (held.win && !game.win));
    const later = isStale ? this.archive.shelf.resume(held) : undefined;
    this.record = held && (later || !isStale) ? { ...held, sitting: opened.sitting } : opened;
    this.keep(later?.game ?? game);
    if (!later) return;
    this.store.dispatch({ type: 'catch-up', game: later.game });
    this.tell({ type: 'moved-elsewhere' });
  }

  private keep(game: Game): void {
    const before = this.record;
    const { edits, sitting } = before;
    const after = recordOf(game, { edits, sitting, savedAt: Math.max(Date.now(), before.savedAt) });
    // Time passing is no edit, or two tabs that only looked at a game would fork it.
    const isEdit = !isSameLine(before, after);
    this.record = isEdit ? { ...after, edits: { ...edits, [sitting]: (edits[sitting] ?? 0) + 1 } } : after;
    this.archive.current = this.record;
    this.archive.shelf.add(this.record);

    // Only at the first move and the win, so that a stored game cannot bring back statistics that were reset.
    const result = resultOf(game);
    if (result && (before.playedAt === undefined || (game.win && !before.win))) this.archive.ledger.add(result);
  }

  private follow(): void {
    const { store, archive, record: mine } = this;
    const changes = changedSettings(store.state.settings, archive.preferences.settings());
    if (Object.keys(changes).length > 0) store.dispatch({ type: 'settings', changes });

    const isOvertaken = (record: GameRecord): boolean =>
      record.id !== mine.id || hasNews(record, mine) || record.elapsedMs > store.clock.read() + CLOCK_SLACK_MS;
    if (!isOvertaken(standing(archive.shelf.games(), mine))) return;
    const resumed = archive.shelf.resume(mine);
    if (!resumed || !isOvertaken(resumed.record)) return;

    const { record, game } = resumed;
    this.record = { ...record, sitting: mine.sitting };
    archive.current = this.record;
    store.dispatch({ type: 'catch-up', game });
    if (record.id !== mine.id) this.tell({ type: 'kept-both' });
    else if (hasNews(record, mine)) this.tell({ type: 'moved-elsewhere' });
  }
}

function sitDown(game: Game, origin: GameRecord | undefined): GameRecord {
  return recordOf(game, { savedAt: Date.now(), edits: origin?.edits ?? {}, sitting: newSitting() });
}
