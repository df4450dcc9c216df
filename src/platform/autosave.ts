import type { Game } from '../game/game';
import type { SaveNotice } from '../game/ports/saves';
import { leave, resultOf } from '../game/records/counting';
import { endingAfter, type Result } from '../game/records/results';
import { changedSettings } from '../game/settings';
import { type Change, movesCards } from '../game/state';
import type { Store } from '../game/store';
import type { GameRecord } from './storage/formats';
import { recordOf } from './storage/game-record';
import type { SaveStore } from './storage/save-store';
import { haveSameMoves, isAhead, merge, newTabId } from './storage/version-vector';

/** A clock that another tab has run on by less than this is not worth disturbing the table for. */
const CLOCK_SLACK_MS = 1000;

/** Keeps the table and the saves in step: saves what is played here, and follows what is played elsewhere. */
export class Autosave {
  private record: GameRecord;

  /** `origin` is the record that the store's game was read from, and `left` the game that it displaced, if any. */
  constructor(
    private readonly store: Store,
    private readonly saveStore: SaveStore,
    private readonly tell: (notice: SaveNotice) => void,
    origin: GameRecord | undefined,
    left: Game | undefined,
  ) {
    if (left) {
      this.open(left);
      this.keep(leave(left));
    }
    this.record = recordOf(store.state.game, { savedAt: 0, edits: origin?.edits ?? {}, sitting: newTabId() });
    this.keep(store.state.game);
    saveStore.onRefresh = (): void => void this.follow();
    store.subscribe((change) => this.hear(change));
  }

  /** Saves the clock, and writes without delay: the page may be about to go. */
  saveNow(): Promise<boolean> {
    this.keep({ ...this.store.state.game, elapsedMs: this.store.clock.read() });
    return this.saveStore.flush();
  }

  private hear({ state: { game, mode }, event }: Change): void {
    if (event.type === 'settings') {
      const settings = changedSettings(this.saveStore.settings(), event.changes);
      if (Object.keys(settings).length > 0) this.saveStore.save({ settings });
      return;
    }
    // Another tab's moves are saved already, and those of a lesson or a puzzle never are.
    if (event.type === 'caught-up' || mode.kind === 'practising') return;
    if (!movesCards(event) && !differInAid(game, this.record)) return;
    if (event.type === 'opened') this.keep(event.left);
    if (game.id !== this.record.id) this.open(game);
    this.keep(game);
  }

  private open(game: Game): void {
    const held = this.saveStore.games().find(({ id }) => id === game.id);
    const opened = recordOf(game, { savedAt: 0, edits: {}, sitting: newTabId() });
    // The page may have held on to this game, to offer the way back, while another tab played on. With no edits it is
    // behind the saved copy, and `follow` catches up.
    const isStale = held?.turns !== opened.turns || (held.win && !game.win);
    this.record = isStale ? opened : { ...held, sitting: opened.sitting };
  }

  private keep(game: Game): void {
    const before = this.record;
    const { edits, sitting } = before;
    const after = recordOf(game, { edits, sitting, savedAt: Math.max(Date.now(), before.savedAt) });
    // Time passing is no edit, or two tabs that only looked at a game would fork it.
    const isEdit = !haveSameMoves(before, after) || differInAid(before, after);
    this.record = isEdit ? { ...after, edits: { ...edits, [sitting]: (edits[sitting] ?? 0) + 1 } } : after;
    const result = before.win ? undefined : this.resultToSave(game, isEdit);
    this.saveStore.save({ current: this.record, results: result ? [result] : [] });
  }

  /** Only playing makes a result, so a game that is merely opened cannot bring back statistics that were reset. */
  private resultToSave(game: Game, isEdit: boolean): Result | undefined {
    const result = resultOf(game);
    if (!result) return undefined;
    const held = this.saveStore.findResult(result.id);
    const { elapsedMs } = game;
    if (!isEdit) return held && elapsedMs > (held.elapsedMs ?? 0) ? { ...held, elapsedMs } : undefined;
    if (held && !result.win) return undefined;
    return { ...result, endedAt: endingAfter(this.saveStore.resultsSoFar(), Date.now()) };
  }

  private async follow(): Promise<void> {
    const { store, saveStore } = this;
    const changes = changedSettings(store.state.settings, saveStore.settings());
    if (Object.keys(changes).length > 0) store.dispatch({ type: 'settings', changes });

    const mine = this.record;
    const isOvertakenBy = (record: GameRecord): boolean =>
      record.id !== mine.id || isAhead(record, mine) || record.elapsedMs > store.clock.read() + CLOCK_SLACK_MS;
    const later = isOvertakenBy(merge(saveStore.games(), mine)) && (await saveStore.resume(mine));
    // If a move was made during the replay, its save leads here again.
    if (!later || this.record !== mine || !isOvertakenBy(later.record)) return;

    this.record = { ...later.record, sitting: mine.sitting };
    saveStore.current = this.record;
    store.dispatch({ type: 'catch-up', game: later.game });
    if (later.record.id !== mine.id) this.tell({ type: 'kept-both' });
    else if (isAhead(later.record, mine)) this.tell({ type: 'moved-elsewhere' });
  }
}

function differInAid(a: Game | GameRecord, b: GameRecord): boolean {
  return a.helped !== b.helped || a.unaided !== b.unaided;
}
