/** The painters measure in card widths, from the card's top left corner. */
export type Pen = CanvasRenderingContext2D;

export interface CardSize {
  /** In card widths. */
  height: number;
  /** One device pixel, in card widths. */
  pixel: number;
  /** One CSS pixel, in card widths. */
  point: number;
  /** Too small for full pips. */
  small: boolean;
}

const CORNER = 0.075;

/** A canvas in main memory: it needs no shaders compiled, and keeps its picture when the GPU is lost. */
export function createPen(width: number, height: number): Pen {
  const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', {
    willReadFrequently: true,
  });
  if (!pen) throw new Error(`The browser refused a canvas of ${width} × ${height} pixels for the cards.`);
  return pen;
}

/** The nearest whole number of device pixels, and at least one. */
export function snap(length: number, { pixel }: CardSize): number {
  return Math.max(1, Math.round(length / pixel)) * pixel;
}

/** The card's edge, moved inward by `inset`. Safari 15 has no `roundRect`. */
export function outline({ height }: CardSize, inset = 0): Path2D {
  const [right, bottom, radius] = [1 - inset, height - inset, Math.max(CORNER - inset, CORNER / 2)];
  const path = new Path2D();
  path.moveTo(0.5, inset);
  path.arcTo(right, inset, right, bottom, radius);
  path.arcTo(right, bottom, inset, bottom, radius);
  path.arcTo(inset, bottom, inset, inset, radius);
  path.arcTo(inset, inset, right, inset, radius);
  path.closePath();
  return path;
}

export function disc(x: number, y: number, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

export function fill(pen: Pen, path: Path2D, colour: string | CanvasGradient): void {
  pen.fillStyle = colour;
  pen.fill(path);
}

export function stroke(pen: Pen, path: Path2D, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(path);
}

/** Evenly spaced colours, from `top` down to `bottom`. */
export function fade(pen: Pen, top: number, bottom: number, colours: readonly string[]): CanvasGradient {
  const gradient = pen.createLinearGradient(0, top, 0, bottom);
  for (const [at, colour] of colours.entries()) gradient.addColorStop(at / (colours.length - 1), colour);
  return gradient;
}

/** Runs `paint` with the origin at (x, y), scaled. A negative scale turns the drawing upside down. */
export function placed(pen: Pen, x: number, y: number, scale: number, paint: () => void): void {
  pen.save();
  pen.transform(scale, 0, 0, scale, x, y);
  paint();
  pen.restore();
}
