import type { Suit } from '../../engine/card';
import { type CardMetrics, type Context2D, disc, fill, outline, placed, snap, stroke } from './canvas';
import { paintPip } from './symbols';

interface Ring {
  /** Bright, to show on the table. */
  light: string;
  /** Dark, to show on paper. */
  shade: string;
  dashed?: boolean;
  /** A shape between rank and suit, so that the meaning does not rest on colour. */
  badge?: string;
}

export const RINGS = {
  target: { light: '#4df59b', shade: '#05532d' },
  hint: { light: '#ffc928', shade: '#6b4300', badge: 'M0-8L2-2L8 0L2 2L0 8L-2 2L-8 0L-2-2Z' },
  hinted: { light: '#ffc928', shade: '#6b4300' },
  mistake: { light: '#ff6b5e', shade: '#7a0f08', badge: 'M-6-3L-3-6L0-3L3-6L6-3L3 0L6 3L3 6L0 3L-3 6L-6 3L-3 0Z' },
  selected: { light: '#52b9ff', shade: '#0a3a78' },
  host: { light: '#35e8e0', shade: '#04505a', badge: 'M0 7L6 0H2V-6H-2V0H-6Z' },
  guest: { light: '#f79bff', shade: '#651a7c', badge: 'M-2-6H2V-2H6V2H2V6H-2V2H-6V-2H-2Z', dashed: true },
} satisfies Record<string, Ring>;

/** The ring straddles the card's edge, clear of its own index and of the one above. */
export function paintRing(ctx: Context2D, size: CardMetrics, { light, shade, dashed, badge }: Ring): void {
  const edge = outline(size);
  const width = 2 * snap(0.013 + 0.4 * size.point, size);
  fill(ctx, edge, `${light}26`);
  stroke(ctx, edge, shade, width + 2 * snap(0.6 * size.point, size));
  if (dashed) ctx.setLineDash([0.1, 0.06]);
  stroke(ctx, edge, light, width);
  if (!badge) return;
  const radius = size.small ? 0.115 : 0.08;
  placed(ctx, size.small ? 0.545 : 0.5, radius + 0.05, radius / 10, () => {
    fill(ctx, disc(0, 0, 10), shade);
    fill(ctx, new Path2D(badge), '#fff');
  });
}

export function paintLastMoved(ctx: Context2D, size: CardMetrics): void {
  const width = snap(size.point, size);
  fill(ctx, outline(size), '#ffc92822');
  stroke(ctx, outline(size, width / 2), '#d9a22bcc', width);
}

export function paintVeil(ctx: Context2D, size: CardMetrics): void {
  fill(ctx, outline(size), '#0b1a2050');
}

/** An empty column, or with a suit an empty foundation. */
export function paintSlot(ctx: Context2D, size: CardMetrics, suit?: Suit): void {
  const width = snap(0.006 + 0.8 * size.point, size);
  fill(ctx, outline(size), '#00000026');
  stroke(ctx, outline(size, width / 2), '#ffffff59', width);
  if (suit) paintPip(ctx, suit, 0.5, size.height / 2, 0.48, '#ffffff66');
}
