import largeSheet from '../../assets/courts-large.webp';
import smallSheet from '../../assets/courts-small.webp';
import { type Face, KING, rankOf, SUITS, suitOf } from '../engine/card';
import { type Context2D, DETAILED_WIDTH } from './canvas';
import type { Look } from './look';

export interface Art {
  /** The top halves of the figures: a column for each suit, a row for each rank. Missing if it failed to load. */
  courts?: ImageBitmap;
}

export const JACK = 11;
const ROWS = KING - JACK + 1;

/** The share of a figure's width that is shown at most, so that its face is large. */
const WIDEST_CROP = 0.8;
/** These figures are mirrored, so that each has its empty corner on the left, where the index goes. */
const MIRRORED: readonly Face[] = ['JC', 'JH', 'JD', 'QC', 'QS', 'QD'];
/** The small sheet does for a card up to this wide, in device pixels. */
const SMALL_SHEET_WIDTH = 170;
/** How long a stalled download may hold up the game, in ms. */
const PATIENCE = 4000;

/** Without their figures the courts show a large pip, and the game is as playable. */
async function loadSheet(art: Art, url: string): Promise<void> {
  try {
    const sheet = await createImageBitmap(await (await fetch(url)).blob());
    if (url === largeSheet || !art.courts) art.courts = sheet;
  } catch {}
}

/** The art for the first frame. Never rejects. Art that arrives late is used by the next painting. */
export async function loadArt(): Promise<Art> {
  const art: Art = {};
  await Promise.race([loadSheet(art, smallSheet), new Promise((giveUp) => setTimeout(giveUp, PATIENCE))]);
  return art;
}

export function needsLargeArt({ width, resolution, face }: Look): boolean {
  return face === 'classic' && width >= DETAILED_WIDTH && width * resolution > SMALL_SHEET_WIDTH;
}

export function loadLargeArt(art: Art): Promise<void> {
  return loadSheet(art, largeSheet);
}

interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Fills the card's width from `top` down to `bottom` with a figure's head and shoulders, cropped at the sides. */
export function paintBust(ctx: Context2D, courts: ImageBitmap, face: Face, top: number, bottom: number): void {
  const ratio = courts.height / ROWS / (courts.width / SUITS.length);
  const width = Math.max(1 / WIDEST_CROP, (bottom - top) / ratio);
  paintCell(ctx, courts, face, { x: (1 - width) / 2, y: top, width, height: width * ratio });
}

/** The upper half of a figure. The lower half is the same, upside down. */
export function paintHalfFigure(ctx: Context2D, courts: ImageBitmap, face: Face, area: Area): void {
  if (MIRRORED.includes(face)) ctx.transform(-1, 0, 0, 1, 1, 0);
  paintCell(ctx, courts, face, area);
}

/** Changes the state of `ctx`, which the caller has saved in order to clip. */
function paintCell(ctx: Context2D, courts: ImageBitmap, face: Face, to: Area): void {
  const [width, height] = [courts.width / SUITS.length, courts.height / ROWS];
  const [x, y] = [SUITS.indexOf(suitOf(face)) * width, (rankOf(face) - JACK) * height];
  // The sheet is white where the ground should show.
  ctx.globalCompositeOperation = 'multiply';
  ctx.imageSmoothingQuality = 'medium';
  // The first and last rows of pixels have taken colour from the neighbouring figures.
  ctx.drawImage(courts, x, y + 1, width, height - 2, to.x, to.y, to.width, to.height);
}
