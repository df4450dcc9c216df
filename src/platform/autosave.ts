import type { Game } from '../game/game';
import type { SaveNotice } from '../game/ports/saves';
import { leave, resultOf } from '../game/records/counting';
import { endingAfter, type Result, resultIdOf } from '../game/records/results';
import { changedSettings } from '../game/settings';
import { type Change, movesCards, showsOwnGame } from '../game/state';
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
    this.record = recordOf(store.state.game, { savedAt: 0, order: 0, edits: origin?.edits ?? {}, tabId: newTabId() });
    if (origin?.outcome === 'lost') this.record = { ...this.record, outcome: 'lost' };
    this.keep(store.state.game);
    saveStore.onRefresh = (): void => void this.follow();
    store.subscribe((change) => this.hear(change));
  }

  /** Saves the clock, and writes without delay: the page may be about to go. */
  saveNow(): Promise<boolean> {
    this.keep({ ...this.store.state.game, elapsedMs: this.store.clock.read() });
    return this.saveStore.flush();
  }

  noteDeadEnd(): void {
    if (this.record.outcome !== 'unfinished' || !showsOwnGame(this.store.state)) return;
    this.record = { ...this.record, outcome: 'lost' };
    void this.saveNow();
  }

  private hear({ state: { game, mode }, event }: Change): void {
    if (event.type === 'settings') {
      const settings = changedSettings(this.saveStore.settings(), event.changes);
      if (Object.keys(settings).length > 0) this.saveStore.save({ settings });
      return;
    }
    // Another tab's moves are saved already, and those of a lesson or a puzzle never are.
    if (event.type === 'caught-up' || mode.kind === 'practising') return;
    if (!movesCards(event) && !differInAid(game, this.record) && game.board === this.record.board) return;
    if (event.type === 'opened') this.keep(event.left);
    if (game.id !== this.record.id) this.open(game);
    const before = this.record;
    this.keep(game);
    if ((event.type === 'restarted' || event.type === 'opened') && game.cursor < before.cursor)
      this.keepAttempt(before);
  }

  /** After Restart or Try again from here, the next move would overwrite the attempt, so it is kept as a fork. */
  private keepAttempt(attempt: GameRecord): void {
    const isSame = ({ turns, cursor }: GameRecord): boolean => turns === attempt.turns && cursor === attempt.cursor;
    if (this.saveStore.games.copiesOf(attempt.id).some(isSame)) return;
    const tabId = newTabId();
    this.saveStore.save({
      games: [{ ...attempt, id: `${resultIdOf(attempt.id)}~${tabId}`, edits: { [tabId]: 1 }, tabId }],
    });
  }

  private open(game: Game): void {
    const held = this.saveStore.games.copiesOf(game.id).find(({ id }) => id === game.id);
    const opened = recordOf(game, { savedAt: 0, order: 0, edits: {}, tabId: newTabId() });
    // The page may have held on to this game, to offer the way back, while another tab played on. With no edits it is
    // behind the saved copy, and `follow` catches up.
    const isStale = held?.turns !== opened.turns || (held.win && !game.win);
    this.record = isStale ? opened : { ...held, tabId: opened.tabId };
  }

  private keep(game: Game): void {
    const before = this.record;
    const { edits, tabId } = before;
    const saved = recordOf(game, { edits, tabId, savedAt: Date.now(), order: this.saveStore.nextOrder() });
    // Only going back leads out of a dead end.
    const isStillLost =
      before.outcome === 'lost' && !game.win && game.cursor >= before.cursor && game.board === before.board;
    const after: GameRecord = isStillLost ? { ...saved, outcome: 'lost' } : saved;
    // Time passing is no edit, or two tabs that only looked at a game would fork it.
    const isEdit = !haveSameMoves(before, after) || differInAid(before, after);
    this.record = isEdit ? { ...after, edits: { ...edits, [tabId]: (edits[tabId] ?? 0) + 1 } } : after;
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
    const later = isOvertakenBy(merge(saveStore.games.copiesOf(mine.id), mine)) && (await saveStore.games.resume(mine));
    // If a move was made during the replay, its save leads here again.
    if (!later || this.record !== mine || !isOvertakenBy(later.record)) return;

    this.record = { ...later.record, tabId: mine.tabId };
    saveStore.current = this.record;
    store.dispatch({ type: 'catch-up', game: later.game });
    if (later.record.id !== mine.id) this.tell({ type: 'kept-both' });
    else if (isAhead(later.record, mine)) this.tell({ type: 'moved-elsewhere' });
  }
}

function differInAid(a: Game | GameRecord, b: GameRecord): boolean {
  return a.helped !== b.helped || a.unaided !== b.unaided;
}
