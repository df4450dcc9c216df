import { type CardMetrics, type Context2D, fade, fill, outline, placed, snap, stroke } from './canvas';

interface Ring {
  /** Bright, to show on the table. */
  readonly light: string;
  /** Dark, to show on paper. */
  readonly shade: string;
  /** Dashes and gaps in CSS px, so that rings which appear together do not differ by colour alone. */
  readonly pattern?: readonly number[];
}

export const RINGS = {
  target: { light: '#4df59b', shade: '#05532d' },
  hint: { light: '#ffc928', shade: '#6b4300' },
  hinted: { light: '#ffc928', shade: '#6b4300' },
  selected: { light: '#52b9ff', shade: '#0a3a78' },
  host: { light: '#35e8e0', shade: '#04505a', pattern: [12, 3] },
  guest: { light: '#f79bff', shade: '#651a7c', pattern: [3, 3] },
  mistake: { light: '#ff6b5e', shade: '#7a0f08', pattern: [8, 3] },
  knot: { light: '#c9a2ff', shade: '#3c1a80', pattern: [2, 2] },
} satisfies Record<string, Ring>;

/** The ring lies outside the card, and is thinnest along the top, between the card's own index and the one above. */
export function paintRing(ctx: Context2D, size: CardMetrics, { light, shade, pattern = [] }: Ring): void {
  const width = 2 * snap(0.006 + 0.8 * size.point, size);
  const rim = snap(0.5 * size.point, size);
  const edge = outline(size, rim - width / 2, 0);
  ctx.clip(new Path2D(`M-1 ${-width / 2}h3v4h-3Z`));
  fill(ctx, edge, `${light}33`);
  stroke(ctx, outline(size, rim - width / 2, -rim), shade, width + 2 * rim);
  ctx.setLineDash(pattern.map((length) => length * size.point));
  stroke(ctx, edge, light, width);
}

/** A wash of colour, as on a chessboard's last move. It has no ring, which would ask the player to do something. */
export function paintLastMoved(ctx: Context2D, size: CardMetrics): void {
  fill(ctx, outline(size, snap(0.6 * size.point, size)), fade(ctx, 0, size.height, ['#4db5ff73', '#4db5ff24']));
}

export function paintVeil(ctx: Context2D, size: CardMetrics): void {
  fill(ctx, outline(size), '#0b1a2050');
}

const ARROW = RINGS.hint;

/** Points right, with its tip at the middle of the card's right edge and its shaft running off the left. */
export function paintArrowhead(ctx: Context2D, size: CardMetrics): void {
  placed(ctx, 1, size.height / 2, 0.01, () => {
    const head = new Path2D('M-4 0L-46-23L-38-3.5H-60V3.5H-38L-46 23Z');
    ctx.lineJoin = 'round';
    stroke(ctx, head, ARROW.shade, 5);
    fill(ctx, head, ARROW.light);
    fill(ctx, new Path2D('M-66-3.5H-40V3.5H-66Z'), ARROW.light);
  });
}

/** As long as the card is wide, to be stretched. */
export function paintArrowShaft(ctx: Context2D, size: CardMetrics): void {
  const shaft = new Path2D(`M0 ${size.height / 2}H1`);
  stroke(ctx, shaft, ARROW.shade, 0.12);
  stroke(ctx, shaft, ARROW.light, 0.07);
}
