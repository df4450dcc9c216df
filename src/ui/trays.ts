import { type Box, bottomOf, rightOf } from '../layout/box';
import type { Scene, Spot } from '../layout/scene';
import { el, place } from './dom';

const RIM = 2;

/** A pale tray under each column that runs over several lanes, so that it is seen as one. It lies below the canvas. */
export class Trays {
  readonly element = el('div', { class: 'trays' });

  show({ piles }: Scene): void {
    const continued = piles.filter(
      ({ kind, slot, spots }) => kind === 'column' && spots.some(({ box }) => box.x > slot.x),
    );
    while (this.element.children.length > continued.length) this.element.lastElementChild?.remove();
    for (const [index, { slot, spots }] of continued.entries()) {
      const tray = this.element.children[index] ?? this.element.appendChild(el('div'));
      place(tray as HTMLElement, around(slot, spots));
    }
  }
}

function around({ x, y }: Box, spots: readonly Spot[]): Box {
  const right = Math.max(...spots.map(({ box }) => rightOf(box)));
  const bottom = Math.max(...spots.map(({ box }) => bottomOf(box)));
  return { x: x - RIM, y: y - RIM, width: right - x + 2 * RIM, height: bottom - y + 2 * RIM };
}
