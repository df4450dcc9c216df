import { ACE, type Card, rankOf, type Suit, suitOf } from '../../engine/card';
import { type CardMetrics, type Context2D, disc, fill, outline, placed, snap, stroke } from './canvas';
import { type Art, JACK, paintFigure } from './courts';
import { GOLD } from './inks';
import { paintPip, paintRank } from './symbols';

export interface Face {
  card: Card;
  ink: string;
  paper: string;
}

/** For Two to Ten: the heights of the pips in each side file and in the middle one, from -1 (top) to 1. */
// biome-ignore format: one rank to a line
const PIP_FILES: [sides: number[], middle: number[]][] = [
  [[], [-1, 1]],
  [[], [-1, 0, 1]],
  [[-1, 1], []],
  [[-1, 1], [0]],
  [[-1, 0, 1], []],
  [[-1, 0, 1], [-0.5]],
  [[-1, 0, 1], [-0.5, 0.5]],
  [[-1, -1 / 3, 1 / 3, 1], [0]],
  [[-1, -1 / 3, 1 / 3, 1], [-2 / 3, 2 / 3]],
];

/** Paints on a blank card. */
export function paintFace(ctx: Context2D, size: CardMetrics, face: Face, { courts }: Art): void {
  const rank = rankOf(face.card);
  const suit = suitOf(face.card);
  const middle = size.small ? (size.height + 0.3) / 2 : size.height / 2;

  if (rank >= JACK && courts) (size.small ? paintPortrait : paintCourt)(ctx, size, face, courts);
  else if (rank >= JACK) paintRank(ctx, rank, 0.5, middle - 0.28, 0.56, face.ink);
  else if (face.card === 'AS') placed(ctx, 0.5, middle, 1, () => paintAceOfSpades(ctx, size, face));
  else if (size.small || rank === ACE) paintPip(ctx, suit, 0.5, middle, size.small ? 0.62 : 0.46, face.ink);
  else paintPips(ctx, rank, suit, middle, face.ink);

  paintIndex(ctx, size, face);
  if (!size.small) upsideDown(ctx, size, () => paintIndex(ctx, size, face));
}

function upsideDown(ctx: Context2D, size: CardMetrics, paint: () => void): void {
  placed(ctx, 1, size.height, -1, paint);
}

/** Rank on the left and suit on the right, side by side, since often only the top of a card shows. */
function paintIndex(ctx: Context2D, size: CardMetrics, { card, ink }: Face): void {
  const top = snap(size.small ? 0.05 : 0.042, size);
  const height = snap(size.small ? 0.235 : 0.15, size);
  const inset = 0.055 + height / 2;
  paintRank(ctx, rankOf(card), inset - 0.01, top, height, ink, 0.06);
  paintPip(ctx, suitOf(card), 1 - inset, top + height * 0.52, height * 1.05, ink);
}

function paintPips(ctx: Context2D, rank: number, suit: Suit, middle: number, ink: string): void {
  const [sides, centre] = PIP_FILES[rank - 2] ?? [[], []];
  const height = rank > 8 ? 0.195 : 0.22;
  const paintFile = (x: number, levels: number[]): void => {
    for (const level of levels) paintPip(ctx, suit, x, middle + level * 0.355, level > 0 ? -height : height, ink);
  };
  paintFile(0.275, sides);
  paintFile(0.5, centre);
  paintFile(0.725, sides);
}

/** The North Star in a spade, inside a compass ring, centred on the origin. */
function paintAceOfSpades(ctx: Context2D, size: CardMetrics, { ink, paper }: Face): void {
  const line = Math.max(size.pixel, 0.006);
  if (!size.small) {
    stroke(ctx, disc(0, 0, 0.41), GOLD, line);
    ctx.setLineDash([0.008, (2 * Math.PI * 0.385) / 48 - 0.008]);
    stroke(ctx, disc(0, 0, 0.385), GOLD, 0.022);
    ctx.setLineDash([]);
  }
  placed(ctx, 0, -0.02, size.small ? 0.74 : 0.6, () => {
    paintPip(ctx, 'S', 0, 0, 1, ink);
    fill(ctx, new Path2D('M0-.06L.13-.13L.06 0L.13 .13L0 .06L-.13 .13L-.06 0L-.13-.13Z'), GOLD);
    fill(ctx, new Path2D('M0-.3L.04-.04L.24 0L.04 .04L0 .22L-.04 .04L-.24 0L-.04-.04Z'), paper);
  });
}

/** Head and shoulders, under the index. */
function paintPortrait(ctx: Context2D, size: CardMetrics, { card }: Face, courts: ImageBitmap): void {
  const top = snap(0.345, size);
  ctx.save();
  ctx.clip(outline(size, snap(0.04, size)));
  paintFigure(ctx, courts, card, [0, top, 1, size.height - top - 0.02], 0.78);
  ctx.restore();
}

/** The double-headed figure, in a frame whose corners make way for the indices. */
function paintCourt(ctx: Context2D, size: CardMetrics, { card }: Face, courts: ImageBitmap): void {
  const inset = snap(0.115, size);
  const notch = snap(0.13, size);
  const [across, down] = [1 - 2 * (inset + notch), size.height - 2 * (inset + notch)];
  const corner = (x: number, y: number): string => `a${notch} ${notch} 0 0 0 ${x * notch} ${y * notch}`;
  const frame = new Path2D(
    `M${inset + notch} ${inset}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`,
  );
  ctx.save();
  ctx.clip(frame);
  // The halves meet between two rows of pixels, or a seam would show.
  const waist = snap(size.height / 2, size);
  const paintHalf = (bottom: number): void =>
    paintFigure(ctx, courts, card, [inset, inset, 1 - 2 * inset, bottom - inset]);
  paintHalf(waist);
  upsideDown(ctx, size, () => paintHalf(size.height - waist));
  ctx.restore();
  stroke(ctx, frame, GOLD, snap(0.008, size));
}
