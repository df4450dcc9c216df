import largeSheet from '../../assets/courts-large.webp';
import smallSheet from '../../assets/courts-small.webp';
import { type Face, KING, rankOf, SUITS, suitOf } from '../engine/card';
import type { Context2D } from './canvas';

export interface Art {
  /** The top halves of the figures: a column for each suit, a row for each rank. Missing if it failed to load. */
  courts?: ImageBitmap;
}

export const JACK = 11;

/** The share of a figure's width that is shown at most, so that its face is large. */
const WIDEST_CROP = 0.8;
/** No phone's screen is this wide across its short side, in CSS px. */
const TABLET = 500;
/** How long a stalled download may hold up the game, in ms. */
const PATIENCE = 4000;

/** Never rejects. Art that arrives late is used by the next painting. */
export async function loadArt(): Promise<Art> {
  const art: Art = {};
  const load = async (): Promise<void> => {
    const response = await fetch(Math.min(screen.width, screen.height) < TABLET ? smallSheet : largeSheet);
    art.courts = await createImageBitmap(await response.blob());
  };
  // Without their figures the courts show a large letter, and the game is as playable.
  await Promise.race([load().catch(() => {}), new Promise((giveUp) => setTimeout(giveUp, PATIENCE))]);
  return art;
}

/** Fills the card's width from `top` down to `bottom` with a figure's head and shoulders, cropped at the sides. */
export function paintFigure(ctx: Context2D, courts: ImageBitmap, face: Face, top: number, bottom: number): void {
  const width = courts.width / SUITS.length;
  const height = courts.height / (KING - JACK + 1);
  const shown = Math.min(width * WIDEST_CROP, height / (bottom - top));
  const x = SUITS.indexOf(suitOf(face)) * width + (width - shown) / 2;
  const y = (rankOf(face) - JACK) * height;
  ctx.save();
  // The sheet is white where the ground should show.
  ctx.globalCompositeOperation = 'multiply';
  ctx.imageSmoothingQuality = 'medium';
  ctx.drawImage(courts, x, y, shown, shown * (bottom - top), 0, top, 1, bottom - top);
  ctx.restore();
}
