import { type Box, bottomOf, rightOf } from '../layout/box';
import { laneFeetOf, type Scene, type Spot } from '../layout/scene';
import { el, place } from './dom';

const RIM = 2;

/** A pale tray under each column that runs over several lanes, so that it is seen as one. It lies below the canvas. */
export class Trays {
  readonly element = el('div', { class: 'trays' });

  show({ piles }: Scene): void {
    const continued = piles.filter((pile) => laneFeetOf(pile).length > 0);
    this.element.replaceChildren(...continued.map(({ slot, spots }) => place(el('div'), around(slot, spots))));
  }
}

function around({ x, y }: Box, spots: readonly Spot[]): Box {
  const right = Math.max(...spots.map(({ box }) => rightOf(box)));
  const bottom = Math.max(...spots.map(({ box }) => bottomOf(box)));
  return { x: x - RIM, y: y - RIM, width: right - x + 2 * RIM, height: bottom - y + 2 * RIM };
}
