import { isRed, suitOf } from '../../engine/card';
import type { Position } from '../../engine/position';
import { newGame } from '../../game/game';
import { DEFAULT_SETTINGS } from '../../game/settings';
import { PLAYING } from '../../game/state';
import type { Box } from '../../layout/box';
import { sceneOf } from '../../layout/scene';

const SVG = 'http://www.w3.org/2000/svg';
const AREA = { x: 0, y: 0, width: 600, height: 640 };
/** The foot of the table is bare at the deal. */
const SHOWN_HEIGHT = 480;

function shape(tag: string, attributes: Record<string, string | number>): Element {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** A sketch of a deal, by the table's own layout. */
export function tablePicture(start: Position): Element {
  const game = { ...newGame({ variant: start.variant.id, seed: '1' }), start };
  const state = { game, mode: PLAYING, settings: DEFAULT_SETTINGS, isPageHidden: false, isDialogOpen: false };
  const { piles, frame } = sceneOf(state, { area: AREA, shape: 'wide', dockHeight: 0 });
  const { width, height } = frame.card;
  const picture = shape('svg', {
    class: 'table-picture',
    viewBox: `0 -14 ${AREA.width} ${SHOWN_HEIGHT}`,
    'aria-hidden': 'true',
  });
  const draw = (look: string, { x, y }: Box): void =>
    picture.append(shape('rect', { class: look, x, y, width, height, rx: 7 }));

  for (const { kind, slot, spots } of piles) {
    if (spots.length === 0) draw('place', slot);
    const shown = kind === 'column' ? spots : spots.filter(({ box }, depth) => box.x !== spots[depth + 1]?.box.x);
    for (const { card, box } of shown) {
      draw(card ? 'face' : 'back', box);
      const ink = card && (isRed(suitOf(card)) ? 'red' : 'black');
      if (ink)
        picture.append(
          shape('rect', { class: ink, x: box.x + 8, y: box.y + 8, width: width * 0.42, height: 11, rx: 5 }),
        );
    }
  }
  return picture;
}
