import { bottomOf } from '../layout/box';
import type { Scene } from '../layout/scene';
import { isDockBelow } from '../layout/zones';
import { el, setPixels } from './dom';
import type { Messages } from './messages';

/** Holds all that is said to the player on the table, in a place where no card lies. */
export class Dock {
  readonly element: HTMLElement;
  private readonly notes: HTMLElement;

  constructor(messages: Messages, autoFinish: HTMLElement, panel: HTMLElement) {
    this.notes = el('div', { class: 'notes' }, messages.line, autoFinish);
    this.element = el('div', { class: 'dock' }, messages.warnings, panel, this.notes);
  }

  show({ frame }: Scene): void {
    const { dock } = frame;
    const { besideStock } = dock;
    this.element.classList.toggle('below', isDockBelow(frame));
    this.element.classList.toggle('beside-stock', besideStock !== undefined);
    // It hangs from its bottom edge, and is only as tall as what it holds.
    setPixels(this.element, { left: dock.x, top: bottomOf(dock), width: dock.width, 'max-height': dock.height });
    setPixels(
      this.notes,
      besideStock
        ? { 'margin-left': besideStock.x - dock.x, width: besideStock.width, 'min-height': besideStock.height }
        : {},
    );
  }
}
