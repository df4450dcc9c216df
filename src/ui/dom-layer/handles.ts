import type { PileId } from '../../engine/pile';
import type { Store } from '../../game/store';
import type { Scene } from '../../layout/scene';
import { el, place, setAttribute } from '../dom';
import { icon } from '../icons';
import type { Message, Messages } from '../messages';

const EXPLANATION: Message = { text: 'The round button spreads a long column out.' };

/** The buttons on crowded columns. A button, not a gesture, so that it is never mistaken for a tap or a drag. */
export class Handles {
  readonly element = el('div', { class: 'handles' });
  private readonly buttons = new Map<PileId, HTMLElement>();
  private hasExplained = false;

  constructor(
    private readonly store: Store,
    private readonly messages: Messages,
  ) {}

  show({ piles, spread }: Scene): void {
    for (const [pile, button] of this.buttons) button.hidden = !piles.some(({ id, handle }) => id === pile && handle);
    for (const { id: pile, handle } of piles) {
      if (!handle) continue;
      const button = this.buttons.get(pile) ?? this.add(pile);
      setAttribute(button, 'aria-expanded', String(spread === pile));
      place(button, handle);
    }
    if (this.isAnyShown()) this.explain();
    // The explanation itself may have taken the buttons' room.
    else this.messages.clear(EXPLANATION);
  }

  private isAnyShown(): boolean {
    return [...this.buttons.values()].some(({ hidden }) => !hidden);
  }

  /** Once, and not beside a review or a lesson, which leave the cards little room as it is. */
  private explain(): void {
    if (this.hasExplained || this.store.state.mode.kind !== 'playing') return;
    this.hasExplained = true;
    this.messages.showWhenFree(EXPLANATION, () => this.isAnyShown());
  }

  private add(column: PileId): HTMLElement {
    const label = `Spread column ${column}`;
    const button = el('button', { type: 'button', 'aria-label': label, title: label }, icon('spread'), icon('fold'));
    button.addEventListener('click', () => {
      this.store.dispatch({ type: 'spread', column: this.store.state.spread === column ? undefined : column });
    });
    this.buttons.set(column, this.element.appendChild(button));
    return button;
  }
}
