import { t } from '@lingui/core/macro';
import { Coach } from '../game/coach/coach';
import type { Arrival, Notice } from '../game/ports/device';
import { type Change, movesCards, shownPosition, showsOwnGame } from '../game/state';
import type { Store } from '../game/store';
import { nextTask } from '../util/slices';
import { loadLaterWords } from '../words/catalogue';
import { Panel } from './coach/panel';
import { listCommands } from './command-list';
import { Dealing } from './dealing';
import { onDialogChange, whenNoDialog } from './dialogs/dialog';
import { el } from './dom';
import type { Features } from './features';
import { Messages } from './messages';
import { Notices } from './notices';
import { buildElements, type PageElements } from './page-elements';
import type { Needs } from './parts';
import { listenForShortcuts } from './shortcuts';
import { WayBack } from './way-back';

/** Joins the page's parts, and hands them what happens: an arrival, a win, a request for a feature. */
export class Page {
  readonly elements: PageElements;
  private readonly store: Store;
  private readonly messages = new Messages();
  private readonly notices: Notices;
  private readonly dealing: Dealing;
  private readonly loadFeatures: () => Promise<Features>;
  private features: Promise<Features> | undefined;
  private loaded: Features | undefined;
  private missed: Change | undefined;
  private readonly wayBack: WayBack;

  constructor(boardElement: HTMLElement, services: Needs<'store' | 'saves' | 'device' | 'advisor'>) {
    const { store, advisor } = services;
    const { messages } = this;
    const panel = new Panel(store, boardElement);
    const coach = new Coach(advisor);
    const dealing = new Dealing(services, panel, messages);
    const notices = new Notices(store, messages);
    [this.store, this.dealing, this.notices] = [store, dealing, notices];
    this.loadFeatures = async (): Promise<Features> => {
      const [{ startFeatures }] = await Promise.all([import('./features'), loadLaterWords()]);
      // Evaluating the chunk is work enough for one task.
      await nextTask();
      this.loaded = startFeatures({ ...services, coach, dealing, messages, notices, panel });
      if (this.missed) this.loaded.react(this.missed);
      return this.loaded;
    };

    onDialogChange((isOpen) => store.dispatch({ type: 'dialog', isOpen }));
    store.subscribe((change) => {
      if (movesCards(change.event)) messages.clear();
      if (this.loaded) this.loaded.react(change);
      // The words load after the first frame, and a quick player may be there before them.
      else if (change.event.type !== 'visibility') this.missed = change;
    });
    this.wayBack = new WayBack(store, messages);
    const commands = listCommands(store, dealing, (action) => this.use(action));
    listenForShortcuts(store, commands);
    this.elements = buildElements(boardElement, { store, coach, messages, panel }, commands);
  }

  greet(
    { linkError, left, dealtAtRandom, dealSearch, puzzle }: Arrival,
    onNotice: (listener: (notice: Notice) => void) => void,
  ): void {
    const { dealing } = this;
    if (dealSearch || dealtAtRandom) dealing.replaceRandomDeal(dealSearch ?? this.store.state.game.variant);
    if (puzzle) this.use((to) => to.openPuzzle(puzzle));
    if (linkError) this.use((to) => to.explainBadLink(linkError));
    if (left) this.wayBack.offer(left);
    onNotice((notice) => this.notices.show(notice));
  }

  /** It is worth saying only at once, and not in place of what the first tap had to say. */
  explainDroppedTap(): void {
    const until = performance.now() + 500;
    this.messages.showWhenFree({ text: t`A double tap counts as one tap.` }, () => performance.now() < until);
  }

  congratulate(): void {
    const won = shownPosition(this.store.state);
    const isStillShown = (): boolean => showsOwnGame(this.store.state) && shownPosition(this.store.state) === won;
    // In a task of its own, since the celebration's last frame is work enough for one.
    void nextTask().then(() => this.use((to) => whenNoDialog(() => isStillShown() && to.openYouWon())));
  }

  /** Loads the dialogs and the coach if need be, then runs `action`. */
  use(action?: (features: Features) => void): void {
    this.features ??= this.loadFeatures();
    this.features.then(action, () => {
      this.features = undefined;
      if (action) this.messages.showNotLoaded();
    });
  }
}

/** For when the game cannot start at all. It is in English, since the catalogue may be what failed to load. */
export function showFatal(host: HTMLElement, error: unknown): void {
  const cause = error instanceof Error ? error.message : String(error);
  const text = `Yukon Solitaire could not start: ${cause} Your saved games are untouched. Try reloading the page.`;
  host.after(el('p', { class: 'fatal', role: 'alert' }, text));
}
