import largeSheet from '../../../assets/courts-large.webp';
import smallSheet from '../../../assets/courts-small.webp';
import { type Card, KING, rankOf, SUITS, suitOf } from '../../engine/card';
import type { Context2D } from './canvas';

export interface Art {
  /** The top halves of the figures: a column for each suit, a row for each rank. Missing if it failed to load. */
  courts?: ImageBitmap;
}

export const JACK = 11;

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

type Box = [x: number, y: number, width: number, height: number];

/** Paints the top half of a figure into `box`, showing the middle `share` of its width. */
export function paintFigure(ctx: Context2D, courts: ImageBitmap, card: Card, box: Box, share = 1): void {
  const width = courts.width / SUITS.length;
  const height = courts.height / (KING - JACK + 1);
  const left = (SUITS.indexOf(suitOf(card)) + (1 - share) / 2) * width;
  ctx.save();
  // The sheet is white where the paper should show.
  ctx.globalCompositeOperation = 'multiply';
  ctx.imageSmoothingQuality = 'medium';
  ctx.drawImage(courts, left, (rankOf(card) - JACK) * height, share * width, height, ...box);
  ctx.restore();
}
