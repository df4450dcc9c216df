/** The painters measure in card widths, from the card's top left corner. */
export type Context2D = CanvasRenderingContext2D;

export interface CardMetrics {
  /** In card widths. */
  height: number;
  /** One device pixel, in card widths. */
  pixel: number;
  /** One CSS pixel, in card widths. */
  point: number;
  /** Too small for fine detail, and for the traditional faces. */
  small: boolean;
}

const CORNER = 0.075;
/** In CSS px. */
export const DETAILED_WIDTH = 70;

/** For a card of this size in CSS px, rounded to whole device pixels. */
export function metricsOf(size: { width: number; height: number; resolution: number }): CardMetrics {
  const width = Math.round(size.width * size.resolution);
  const height = Math.round(size.height * size.resolution) / width;
  return { height, pixel: 1 / width, point: size.resolution / width, small: size.width < DETAILED_WIDTH };
}

/** A canvas in main memory: it needs no shaders compiled, and keeps its picture when the GPU is lost. */
export function createContext(width: number, height: number): Context2D {
  const ctx = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', {
    willReadFrequently: true,
  });
  if (!ctx) throw new Error(`The browser refused a canvas of ${width} × ${height} pixels for the cards.`);
  return ctx;
}

/** The nearest whole number of device pixels, and at least one. */
export function snap(length: number, { pixel }: CardMetrics): number {
  return Math.max(1, Math.round(length / pixel)) * pixel;
}

/** The card's edge, moved inward by `inset`, or at its head by `top`. Safari 15 has no `roundRect`. */
export function outline({ height }: CardMetrics, inset = 0, top = inset): Path2D {
  const [right, bottom, radius] = [1 - inset, height - inset, Math.max(CORNER - inset, CORNER / 2)];
  const path = new Path2D();
  path.moveTo(0.5, top);
  path.arcTo(right, top, right, bottom, radius);
  path.arcTo(right, bottom, inset, bottom, radius);
  path.arcTo(inset, bottom, inset, top, radius);
  path.arcTo(inset, top, right, top, radius);
  path.closePath();
  return path;
}

export function disc(x: number, y: number, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

export function fill(ctx: Context2D, path: Path2D, colour: string | CanvasGradient): void {
  ctx.fillStyle = colour;
  ctx.fill(path);
}

export function stroke(ctx: Context2D, path: Path2D, colour: string, width: number): void {
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  ctx.stroke(path);
}

/** Evenly spaced colours, from `top` down to `bottom`. */
export function fade(ctx: Context2D, top: number, bottom: number, colours: readonly string[]): CanvasGradient {
  const gradient = ctx.createLinearGradient(0, top, 0, bottom);
  for (const [at, colour] of colours.entries()) gradient.addColorStop(at / (colours.length - 1), colour);
  return gradient;
}

/** Runs `paint` with the origin at (x, y), scaled. A negative scale turns the drawing upside down. */
export function placed(ctx: Context2D, x: number, y: number, scale: number, paint: () => void): void {
  ctx.save();
  ctx.transform(scale, 0, 0, scale, x, y);
  paint();
  ctx.restore();
}
