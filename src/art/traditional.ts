import { ACE, type Face, type Suit } from '../engine/card';
import { type CardMetrics, type Context2D, disc, fill, placed, snap, stroke } from './canvas';
import { type Art, JACK, paintHalfFigure } from './courts';
import { GOLD, IVORY } from './inks';
import { paintPip, paintRank } from './symbols';

// The traditional faces, which large cards have: the same either way up, with an index in two corners.

export interface Inked {
  readonly face: Face;
  readonly rank: number;
  readonly suit: Suit;
  readonly ink: string;
  readonly isBold: boolean;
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

/** The air above an index, as a share of its height. */
export const HEADROOM = 0.16;
/** The lane down each side in which the indices stand. */
const INDEX_LANE = { left: 0.048, width: 0.162 };
const TEN_LANE = { left: 0.036, width: 0.195 };
const INDEX_PIP = 0.125;
/** A court's figure is drawn this tall for its width, and bears a little stretching. */
const FIGURE_RATIO = 1.58;

export function paintTraditional(ctx: Context2D, size: CardMetrics, card: Inked, index: number, art: Art): void {
  const { courts } = art;
  const top = snap(index * HEADROOM * 1.5, size);
  const foot = top + index + 0.03 + INDEX_PIP;
  const paintEnd = (): void => {
    if (card.rank >= JACK && courts) paintCourtEnd(ctx, size, card, foot + 0.03, courts);
    paintRank(ctx, card.rank, {
      ...card,
      ...(card.rank === 10 ? TEN_LANE : INDEX_LANE),
      top,
      height: index,
      isCentred: true,
    });
    paintPip(ctx, card.suit, INDEX_LANE.left + INDEX_LANE.width / 2, foot - INDEX_PIP / 2, INDEX_PIP, card.ink);
  };
  paintEnd();
  placed(ctx, 1, size.height, -1, paintEnd);

  if (card.face === 'AS') placed(ctx, 0.5, size.height / 2, 0.8, () => paintAceOfSpades(ctx, size, card));
  else if (card.rank < JACK && card.rank !== ACE) paintPips(ctx, size, card);
  else if (card.rank === ACE || !courts) paintPip(ctx, card.suit, 0.5, size.height / 2, 0.46, card.ink);
}

function paintPips(ctx: Context2D, { height }: CardMetrics, { rank, suit, ink }: Inked): void {
  const [sides, centre] = PIP_FILES[rank - 2] ?? [[], []];
  const pip = rank > 8 ? 0.19 : 0.215;
  const paintFile = (x: number, levels: number[]): void => {
    for (const level of levels) paintPip(ctx, suit, x, height * (0.5 + level * 0.315), level > 0 ? -pip : pip, ink);
  };
  paintFile(0.34, sides);
  paintFile(0.5, centre);
  paintFile(0.66, sides);
}

/** The upper half of the figure, in a frame that steps round the index as far down as `notch`. */
function paintCourtEnd(ctx: Context2D, size: CardMetrics, { face }: Inked, notch: number, courts: ImageBitmap): void {
  const [left, middle] = [snap(0.08, size), size.height / 2];
  const top = snap(Math.max(0.07, middle - (0.5 - left) * FIGURE_RATIO * 1.1), size);
  const step = snap(INDEX_LANE.width + 2 * INDEX_LANE.left, size);
  // The halves overlap by a pixel, or a seam would show between them.
  const foot = middle + size.pixel / 2;
  const frame = new Path2D(`M${left} ${foot}V${notch}H${step}V${top}H${1 - left}V${foot}`);
  ctx.save();
  ctx.clip(frame);
  fill(ctx, frame, IVORY);
  paintHalfFigure(ctx, courts, face, { x: left, y: top, width: 1 - 2 * left, height: foot - top });
  ctx.restore();
  stroke(ctx, frame, GOLD, snap(0.008, size));
}

/** The North Star in a spade, inside a compass ring that is 1 across and centred on the origin. */
export function paintAceOfSpades(ctx: Context2D, size: CardMetrics, { ink }: Inked): void {
  if (!size.small) {
    stroke(ctx, disc(0, 0, 0.44), GOLD, Math.max(size.pixel, 0.006));
    ctx.setLineDash([0.008, (2 * Math.PI * 0.415) / 48 - 0.008]);
    stroke(ctx, disc(0, 0, 0.415), GOLD, 0.022);
    ctx.setLineDash([]);
  }
  placed(ctx, 0, -0.02, size.small ? 0.92 : 0.64, () => {
    paintPip(ctx, 'S', 0, 0, 1, ink);
    fill(ctx, new Path2D('M0-.06L.13-.13L.06 0L.13 .13L0 .06L-.13 .13L-.06 0L-.13-.13Z'), GOLD);
    fill(ctx, new Path2D('M0-.3L.04-.04L.24 0L.04 .04L0 .22L-.04 .04L-.24 0L-.04-.04Z'), IVORY);
  });
}
