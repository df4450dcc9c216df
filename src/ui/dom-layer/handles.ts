import { t } from '@lingui/core/macro';
import type { PileId } from '../../engine/pile';
import type { Store } from '../../game/store';
import type { Scene } from '../../layout/scene';
import { el, place, setAttribute } from '../dom';
import { icon } from '../icons';
import type { Message, Messages } from '../messages';

/** The buttons on crowded columns. A button, not a gesture, so that it is never mistaken for a tap or a drag. */
export class Handles {
  readonly element = el('div', { class: 'handles' });
  private readonly buttons = new Map<PileId, HTMLElement>();
  private explanation: Message | undefined;

  constructor(
    private readonly store: Store,
    private readonly messages: Messages,
  ) {}

  show({ piles, spread }: Scene): void {
    for (const [pile, button] of this.buttons) button.hidden = !piles.some(({ id, handle }) => id === pile && handle);
    for (const { id: column, handle } of piles) {
      if (!handle) continue;
      const button = this.buttons.get(column) ?? this.add(column);
      for (const name of ['aria-label', 'title']) setAttribute(button, name, t`Spread column ${column}`);
      setAttribute(button, 'aria-expanded', String(spread === column));
      place(button, handle);
    }
    if (this.isAnyShown()) this.explain();
    // The explanation itself may have taken the buttons' room.
    else if (this.explanation) this.messages.clear(this.explanation);
  }

  private isAnyShown(): boolean {
    return [...this.buttons.values()].some(({ hidden }) => !hidden);
  }

  /** Once, and not beside a review or a lesson, which leave the cards little room as it is. */
  private explain(): void {
    if (this.explanation || this.store.state.mode.kind !== 'playing') return;
    this.explanation = { text: t`The round button spreads a long column out.` };
    this.messages.showWhenFree(this.explanation, () => this.isAnyShown());
  }

  private add(column: PileId): HTMLElement {
    const button = el('button', { type: 'button' }, icon('spread'), icon('fold'));
    button.addEventListener('click', () => {
      this.store.dispatch({ type: 'spread', column: this.store.state.spread === column ? undefined : column });
    });
    this.buttons.set(column, this.element.appendChild(button));
    return button;
  }
}
