import PIPS from '../../assets/pips.json' with { type: 'json' };
import RANKS from '../../assets/ranks.json' with { type: 'json' };
import type { Suit } from '../engine/card';
import { type Context2D, fill, placed, stroke } from './canvas';

// Pips and ranks are SVG paths 100 tall. A pip is centred on the origin, and a rank has its top left corner there.
const paths = new Map<string, Path2D>();

/** The font is narrow, and reads better this much wider where there is room. */
const WIDEST_STRETCH = 1.18;
/** What bold type adds to each stroke, of a rank's height of 100. */
const BOLD = 5;

function parsed(data: string): Path2D {
  const path = paths.get(data) ?? new Path2D(data);
  paths.set(data, path);
  return path;
}

/** Centred on (x, y). A negative height turns it upside down. */
export function paintPip(ctx: Context2D, suit: Suit, x: number, y: number, height: number, ink: string): void {
  placed(ctx, x, y, height / 100, () => fill(ctx, parsed(PIPS[suit]), ink));
}

export interface Lettering {
  readonly left: number;
  readonly top: number;
  /** The room that there is. A wide rank is condensed to fit it. */
  readonly width: number;
  readonly height: number;
  readonly ink: string;
  readonly isCentred?: boolean;
  readonly isBold?: boolean;
}

export function paintRank(ctx: Context2D, rank: number, lettering: Lettering): void {
  const { left, top, width, height, ink, isCentred, isBold } = lettering;
  const label = RANKS[rank - 1];
  if (!label) throw new RangeError(`No card has rank ${rank}.`);
  const added = isBold ? BOLD : 0;
  const scaleY = height / (100 + added);
  const scaleX = Math.min(scaleY * WIDEST_STRETCH, width / (label.width + added));
  const spare = width - scaleX * (label.width + added);
  ctx.save();
  ctx.transform(scaleX, 0, 0, scaleY, left + (isCentred ? spare / 2 : 0), top);
  ctx.translate(added / 2, added / 2);
  ctx.lineJoin = 'round';
  fill(ctx, parsed(label.path), ink);
  if (isBold) stroke(ctx, parsed(label.path), ink, added);
  ctx.restore();
}
