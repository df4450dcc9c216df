import type { PileId } from '../../engine/pile';
import type { Store } from '../../game/store';
import type { Scene } from '../../layout/scene';
import { el, place, setAttribute } from '../dom';
import { icon } from '../icons';
import type { Messages } from '../messages';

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
  }

  private add(column: PileId): HTMLElement {
    const label = `Spread column ${column}`;
    const button = el('button', { type: 'button', 'aria-label': label, title: label }, icon('spread'), icon('fold'));
    button.addEventListener('click', () => {
      this.store.dispatch({ type: 'spread', column: this.store.state.spread === column ? undefined : column });
    });
    this.buttons.set(column, this.element.appendChild(button));
    if (!this.hasExplained) this.messages.showWhenFree({ text: 'The round button spreads a long column out.' });
    this.hasExplained = true;
    return button;
  }
}
