import PIPS from '../../../assets/pips.json';
import RANKS from '../../../assets/ranks.json';
import type { Suit } from '../../engine/card';
import { type Context2D, fill, placed } from './canvas';

// Pips and ranks are SVG paths 100 tall. A pip is centred on the origin, and a rank has its top left corner there.
const paths = new Map<string, Path2D>();

function parsed(data: string): Path2D {
  const path = paths.get(data) ?? new Path2D(data);
  paths.set(data, path);
  return path;
}

/** Centred on (x, y). A negative height turns it upside down. */
export function paintPip(ctx: Context2D, suit: Suit, x: number, y: number, height: number, ink: string): void {
  placed(ctx, x, y, height / 100, () => fill(ctx, parsed(PIPS[suit]), ink));
}

/** Centred on `x`, unless that would take it left of `limit`. */
export function paintRank(
  ctx: Context2D,
  rank: number,
  x: number,
  top: number,
  height: number,
  ink: string,
  limit = 0,
): void {
  const label = RANKS[rank - 1];
  if (!label) throw new RangeError(`No card has rank ${rank}.`);
  const left = Math.max(limit, x - (label.width * height) / 200);
  placed(ctx, left, top, height / 100, () => fill(ctx, parsed(label.path), ink));
}
