import { type CardSize, fill, outline, type Pen, snap } from './pen';

/** Paints only the shadow of the card, by drawing the card itself off the canvas. */
export function paintShadow(pen: Pen, size: CardSize, blur: number, drop: number, colour: string): void {
  const { width } = pen.canvas;
  pen.save();
  pen.translate(-width * size.pixel, 0);
  // Shadows are measured in device pixels, whatever the transform.
  pen.shadowOffsetX = width;
  pen.shadowOffsetY = drop / size.pixel;
  pen.shadowBlur = blur / size.pixel;
  pen.shadowColor = colour;
  fill(pen, outline(size), '#000');
  pen.restore();
}

/** A blank card. Its shadow barely rises above it, since the index of the card beneath is there. */
export function paintPaper(pen: Pen, size: CardSize, paper: string): void {
  paintShadow(pen, size, 0.055, 0.012, '#06120e5c');
  fill(pen, outline(size), '#8f918c');
  fill(pen, outline(size, snap(0.6 * size.point, size)), paper);
}
