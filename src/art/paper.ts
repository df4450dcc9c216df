import type { Mobility } from '../game/view';
import { type CardMetrics, type Context2D, fade, fill, outline, snap, stroke } from './canvas';
import { paperColour } from './inks';
import type { Look } from './look';

/** Paints only the shadow of the card, by drawing the card itself off the canvas. */
export function paintShadow(ctx: Context2D, size: CardMetrics, blur: number, drop: number, colour: string): void {
  const { width } = ctx.canvas;
  ctx.save();
  ctx.translate(-width * size.pixel, 0);
  // Shadows are measured in device pixels, whatever the transform.
  ctx.shadowOffsetX = width;
  ctx.shadowOffsetY = drop / size.pixel;
  ctx.shadowBlur = blur / size.pixel;
  ctx.shadowColor = colour;
  fill(ctx, outline(size), '#000');
  ctx.restore();
}

export interface Paper {
  readonly isWarm: boolean;
  readonly mobility?: Mobility;
}

const EDGE = '#7d827e';
const FINE_EDGE = '#a9aba2';
const MOVABLE_EDGE = '#12a150';

/** A blank card. Its shadow barely rises above it, since the index of the card beneath is there. */
export function paintPaper(ctx: Context2D, size: CardMetrics, look: Look, { isWarm, mobility }: Paper): void {
  const edge = snap(0.6 * size.point, size);
  const colour = paperColour(look, isWarm, mobility === 'fixed');
  paintShadow(ctx, size, 0.06, 0.018, '#06120e66');
  fill(ctx, outline(size), size.small ? EDGE : FINE_EDGE);
  fill(ctx, outline(size, edge), colour);
  if (mobility !== 'movable') return;
  fill(ctx, outline(size), fade(ctx, 0, 0.3, ['#12a15059', '#12a15000']));
  stroke(ctx, outline(size, edge), MOVABLE_EDGE, 2 * edge);
}
