import { ACE, type Face, rankOf, type Suit, suitOf } from '../engine/card';
import { type CardMetrics, type Context2D, disc, fill, outline, placed, snap, stroke } from './canvas';
import { type Art, JACK, paintFigure } from './courts';
import { GOLD, inkOf } from './inks';
import type { Look } from './look';
import type { Print } from './print';
import { paintPip, paintRank } from './symbols';

/** A card as the painters below need it. */
interface Inked {
  readonly face: Face;
  readonly rank: number;
  readonly suit: Suit;
  readonly ink: string;
  readonly isBold: boolean;
}

/** For Two to Ten: the heights of the pips in each side file and in the middle one, from -1 (top) to 1. */
// biome-ignore format: one rank to a line
const PIP_FILES: [sides: number[], middle: number[]][] = [
  [[], [-0.8, 0.8]],
  [[], [-1, 0, 1]],
  [[-0.8, 0.8], []],
  [[-1, 1], [0]],
  [[-1, 0, 1], []],
  [[-1, 0, 1], [-0.5]],
  [[-1, 0, 1], [-0.5, 0.5]],
  [[-1, -1 / 3, 1 / 3, 1], [0]],
  [[-1, -1 / 3, 1 / 3, 1], [-2 / 3, 2 / 3]],
];

/** The air above an index, as a share of its height. */
const HEADROOM = 0.16;
const SIDE_MARGIN = 0.06;
const PORTRAIT_GROUND = '#fffaf0';

/** How far down the card a print reaches, in card widths. */
export function printHeight({ part, index }: Print, size: CardMetrics): number {
  return part === 'top' ? index * size.point * (1 + 2 * HEADROOM) : size.height;
}

/** Paints the ink alone. The paper is a picture of its own, which all cards share. */
export function paintPrint(ctx: Context2D, size: CardMetrics, print: Print, look: Look, art: Art): void {
  const { face, part } = print;
  const suit = suitOf(face);
  const card = { face, suit, rank: rankOf(face), ink: inkOf(suit, look), isBold: look.face === 'large' };
  const index = snap(print.index * size.point, size);
  if (part === 'side') paintSideIndex(ctx, size, card, index);
  else if (part === 'top') paintTopIndex(ctx, size, card, index);
  else if (look.face === 'large') paintLargePrint(ctx, size, card);
  else {
    paintTopIndex(ctx, size, card, index);
    paintBody(ctx, size, card, snap(index * (1 + 2 * HEADROOM), size), art);
  }
}

/** Rank on the left and suit on the right, so that the suits of a column stand in a line. */
function paintTopIndex(ctx: Context2D, size: CardMetrics, card: Inked, height: number): void {
  const top = snap(height * HEADROOM, size);
  const pip = Math.min(height * 1.04, 0.44);
  const width = 1 - 2 * SIDE_MARGIN - pip - 0.015;
  paintRank(ctx, card.rank, { ...card, left: snap(SIDE_MARGIN, size), top, width, height });
  paintPip(ctx, card.suit, 1 - SIDE_MARGIN - pip * 0.47, top + height / 2, pip, card.ink);
}

function paintSideIndex(ctx: Context2D, size: CardMetrics, card: Inked, height: number): void {
  const air = snap(height * HEADROOM, size);
  paintRank(ctx, card.rank, { ...card, left: air, top: air, width: height, height, isCentred: true });
  paintPip(ctx, card.suit, air + height / 2, 2 * air + height * 1.5, height, card.ink);
}

function paintLargePrint(ctx: Context2D, size: CardMetrics, card: Inked): void {
  const [top, height] = [snap(0.08, size), snap(size.height * 0.45, size)];
  paintRank(ctx, card.rank, { ...card, left: 0.1, top, width: 0.8, height, isCentred: true });
  paintPip(ctx, card.suit, 0.5, size.height * 0.755, size.height * 0.4, card.ink);
}

/** What an uncovered card shows below its index, from `top` down. */
function paintBody(ctx: Context2D, size: CardMetrics, card: Inked, top: number, { courts }: Art): void {
  const room = size.height - top - 0.06;
  const middle = top + room / 2;
  if (card.rank >= JACK && courts) paintPortrait(ctx, size, card, top, courts);
  else if (card.face === 'AS') placed(ctx, 0.5, middle, room, () => paintAceOfSpades(ctx, size, card));
  else if (size.small || card.rank === ACE || card.rank >= JACK) {
    paintPip(ctx, card.suit, 0.5, middle, Math.min(room * 0.86, 0.66), card.ink);
  } else paintPips(ctx, card, middle, room);
}

function paintPips(ctx: Context2D, { rank, suit, ink }: Inked, middle: number, room: number): void {
  const [sides, centre] = PIP_FILES[rank - 2] ?? [[], []];
  const height = room * (rank > 8 ? 0.21 : 0.24);
  const reach = (room * 0.92 - height) / 2;
  const paintFile = (x: number, levels: number[]): void => {
    for (const level of levels) paintPip(ctx, suit, x, middle + level * reach, height, ink);
  };
  paintFile(0.25, sides);
  paintFile(0.5, centre);
  paintFile(0.75, sides);
}

/** The North Star in a spade, inside a compass ring that is 1 across and centred on the origin. */
function paintAceOfSpades(ctx: Context2D, size: CardMetrics, { ink }: Inked): void {
  if (!size.small) {
    stroke(ctx, disc(0, 0, 0.44), GOLD, Math.max(size.pixel, 0.006));
    ctx.setLineDash([0.008, (2 * Math.PI * 0.415) / 48 - 0.008]);
    stroke(ctx, disc(0, 0, 0.415), GOLD, 0.022);
    ctx.setLineDash([]);
  }
  placed(ctx, 0, -0.02, size.small ? 0.92 : 0.64, () => {
    paintPip(ctx, 'S', 0, 0, 1, ink);
    fill(ctx, new Path2D('M0-.06L.13-.13L.06 0L.13 .13L0 .06L-.13 .13L-.06 0L-.13-.13Z'), GOLD);
    fill(ctx, new Path2D('M0-.3L.04-.04L.24 0L.04 .04L0 .22L-.04 .04L-.24 0L-.04-.04Z'), PORTRAIT_GROUND);
  });
}

function paintPortrait(ctx: Context2D, size: CardMetrics, { face }: Inked, top: number, courts: ImageBitmap): void {
  const inset = snap(SIDE_MARGIN, size);
  const line = snap(0.008, size);
  const frame = outline(size, inset, top);
  fill(ctx, frame, PORTRAIT_GROUND);
  ctx.save();
  ctx.clip(frame);
  paintFigure(ctx, courts, face, top, size.height - inset);
  ctx.restore();
  stroke(ctx, outline(size, inset + line / 2, top + line / 2), GOLD, line);
}
