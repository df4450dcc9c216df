import { type CardMetrics, type Context2D, fill, outline, snap } from './canvas';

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

/** A blank card. Its shadow barely rises above it, since the index of the card beneath is there. */
export function paintPaper(ctx: Context2D, size: CardMetrics, paper: string): void {
  paintShadow(ctx, size, 0.055, 0.012, '#06120e5c');
  fill(ctx, outline(size), '#8f918c');
  fill(ctx, outline(size, snap(0.6 * size.point, size)), paper);
}
