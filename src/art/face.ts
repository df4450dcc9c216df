import { rankOf, suitOf } from '../engine/card';
import { type CardMetrics, type Context2D, fill, outline, placed, snap, stroke } from './canvas';
import { type Art, JACK, paintBust } from './courts';
import { GOLD, IVORY, inkOf } from './inks';
import type { Look } from './look';
import type { Print } from './print';
import { paintPip, paintRank } from './symbols';
import { HEADROOM, type Inked, paintAceOfSpades, paintTraditional } from './traditional';

const SIDE_MARGIN = 0.06;

/** How far down the card a print reaches, in card widths. */
export function printHeight({ part, index }: Print, size: CardMetrics): number {
  return part === 'top' ? index * size.point * (1 + 3 * HEADROOM) : size.height;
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
  else if (!size.small) paintTraditional(ctx, size, card, index, art);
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
  paintPip(ctx, card.suit, 0.5, size.height * 0.755, Math.min(size.height * 0.4, 0.7), card.ink);
}

/** What a small uncovered card shows below its index, from `top` down. */
function paintBody(ctx: Context2D, size: CardMetrics, card: Inked, top: number, { courts }: Art): void {
  const room = size.height - top - 0.06;
  const middle = top + room / 2;
  if (card.rank >= JACK && courts) paintPortrait(ctx, size, card, top, courts);
  else if (card.face === 'AS') placed(ctx, 0.5, middle, Math.min(room, 0.86), () => paintAceOfSpades(ctx, size, card));
  else paintPip(ctx, card.suit, 0.5, middle, Math.min(room * 0.86, 0.72), card.ink);
}

function paintPortrait(ctx: Context2D, size: CardMetrics, { face }: Inked, top: number, courts: ImageBitmap): void {
  const inset = snap(SIDE_MARGIN, size);
  const line = snap(0.008, size);
  const frame = outline(size, inset, top);
  fill(ctx, frame, IVORY);
  ctx.save();
  ctx.clip(frame);
  paintBust(ctx, courts, face, top, size.height - inset);
  ctx.restore();
  stroke(ctx, outline(size, inset + line / 2, top + line / 2), GOLD, line);
}
