import { t } from '@lingui/core/macro';
import { movesCards, PLAYING, shownGame } from '../../game/state';
import type { Store } from '../../game/store';
import { describeMethod } from '../../words/verdicts';
import { backButton } from '../back-button';
import { type Action, button, type Child, el, nodes, setAttribute, withCards } from '../dom';

export interface PanelContent {
  /** Of several sentences, each is kept on one line where it fits, so that two moves do not run together. */
  readonly headline: string | readonly string[];
  readonly note?: string;
  /** Keys the headline's two sentences to the red and the green outlines on the table. */
  readonly isOfTwoMoves?: boolean;
  readonly controls?: readonly Child[];
}

function spansOf(sentences: readonly string[]): (Node | string)[] {
  return sentences.flatMap((one, index) => nodes([index > 0 && ' ', el('span', {}, ...withCards(one))]));
}

/**
 * The coach's place under the cards. It is no dialog, so play goes on around it; and it closes when the position
 * changes, so an answer is never shown for a position that it is not about.
 */
export class Panel {
  private readonly headline = el('p', { class: 'headline' });
  private readonly note = el('p', { class: 'note' });
  private readonly controls = el('div', { class: 'controls' });
  private readonly closer = button({ label: t`Close coach`, icon: 'close', look: 'icon', run: () => this.close() });
  readonly element = el(
    'section',
    { class: 'panel', 'aria-label': t`Coach`, tabindex: -1, hidden: true },
    el('div', { class: 'words' }, el('div', { role: 'status' }, this.headline), this.note),
    this.closer,
    this.controls,
  );

  private task: AbortController | undefined;

  constructor(
    private readonly store: Store,
    readonly board: HTMLElement,
  ) {
    store.subscribe(({ state, event }) => movesCards(event) && state.mode.kind === 'playing' && this.close());
    // A review, a lesson or a puzzle looks like another page, so Back is expected to return from it.
    const hasTakenTable = (): boolean => store.state.mode.kind !== 'playing';
    backButton.addLayer({ isOpen: hasTakenTable, close: () => this.close() });
    store.subscribe(({ event }) => event.type === 'mode' && hasTakenTable() && backButton.catchNext());
    document.addEventListener('keydown', ({ key, target }) => {
      if (key === 'Escape' && this.element.contains(target as Node)) this.close();
    });
  }

  /** Ends whatever the panel was doing. The signal tells when the new task has been ended in its turn. */
  open(): AbortSignal {
    this.close();
    this.task = new AbortController();
    this.element.hidden = false;
    this.element.focus();
    return this.task.signal;
  }

  close(): void {
    if (!this.task) return;
    this.task.abort();
    this.task = undefined;
    if (this.element.contains(document.activeElement)) this.board.focus();
    this.element.hidden = true;
    this.show({ headline: '', controls: [] });
    const { mode, spotlight } = this.store.state;
    if (mode.kind !== 'playing' || spotlight?.kind === 'knot') this.store.dispatch({ type: 'mode', mode: PLAYING });
  }

  /** Without `controls`, those in place stay as they are. */
  show({
    headline,
    note = describeMethod(shownGame(this.store.state)),
    controls,
    isOfTwoMoves = false,
  }: PanelContent): void {
    this.headline.classList.toggle('keyed', isOfTwoMoves);
    const sentences = [headline].flat();
    if (this.headline.textContent !== sentences.join(' ')) this.headline.replaceChildren(...spansOf(sentences));
    this.note.replaceChildren(...nodes(withCards(note)));
    if (!controls) return;
    if (this.controls.contains(document.activeElement)) this.element.focus();
    this.controls.replaceChildren(...nodes(controls));
  }

  /** Shows a search that can be cancelled. The function returned reports on it: a share done, or words. */
  showSearch(headline: string): (progress: number | string) => void {
    const bar = el('progress', { 'aria-label': t`Search progress` });
    const cancel: Action = { label: t`Cancel`, run: () => this.close() };
    this.show({ headline, controls: [bar, button(cancel)] });
    return (progress) => {
      if (!bar.isConnected) return;
      if (typeof progress === 'number') setAttribute(bar, 'value', progress);
      else this.show({ headline, note: progress });
    };
  }

  /** Waits for a search. Gives nothing if it was called off, or if it failed, which the panel then says. */
  async outcomeOf<T>(search: Promise<T>, signal: AbortSignal): Promise<T | undefined> {
    const result = await search.catch(() => undefined);
    if (signal.aborted) return undefined;
    if (result === undefined)
      this.show({ headline: t`The coach is unavailable.`, note: t`The game goes on as usual.`, controls: [] });
    return result;
  }
}
