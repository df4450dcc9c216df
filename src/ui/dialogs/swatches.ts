import { createContext } from '../../art/canvas';
import type { Art } from '../../art/courts';
import { hasWarmPaper } from '../../art/inks';
import type { Look } from '../../art/look';
import { type Picture, paintPicture } from '../../art/picture';
import { printFor } from '../../art/print';
import { type Face, suitOf } from '../../engine/card';
import type { Settings } from '../../game/settings';
import { el } from '../dom';

export type SwatchName = 'table' | 'back' | 'face';

/** In CSS px, as settings.css has it. */
const HEIGHT = 50;
const WIDTHS = { back: 36, face: 39 };
const GAP = 2;
/** A court card and a number card, each of a suit that the four-colour deck changes. */
const SAMPLES: readonly Face[] = ['QD', 'TC'];

/** A sample of the table, the back or the faces as they would look with these settings. */
export function swatch(name: SwatchName, settings: Settings, art: Art): HTMLElement {
  if (name === 'table') return el('span', { class: 'felt', 'data-table': settings.table });
  const look = { ...settings, width: WIDTHS[name], height: HEIGHT, resolution: devicePixelRatio, dark: false };
  const faceUp = (face: Face): Picture[] => [{ isWarm: hasWarmPaper(suitOf(face), look) }, printFor(face, look, look)];
  return paintCards(name === 'back' ? [['back']] : SAMPLES.map(faceUp), look, art);
}

/** Cards side by side, each given as its pictures from the bottom up. */
function paintCards(cards: readonly Picture[][], look: Look, art: Art): HTMLElement {
  const inPixels = (length: number): number => Math.round(length * look.resolution);
  const width = cards.length * (look.width + GAP) - GAP;
  const ctx = createContext(inPixels(width), inPixels(look.height));
  for (const [index, pictures] of cards.entries()) {
    for (const picture of pictures) paintPicture(ctx, inPixels(index * (look.width + GAP)), 0, picture, look, art);
  }
  return ctx.canvas;
}
