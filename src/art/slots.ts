import type { Suit } from '../engine/card';
import { type CardMetrics, type Context2D, fade, fill, outline, placed, snap, stroke } from './canvas';
import { paintPip, paintRank } from './symbols';

const GILT = '#f3dca2';

/** Line drawings about 100 across, centred on the origin, which say what an empty place is for. */
export const SLOT_SIGNS = {
  slot: '',
  'slot-cell': '',
  'slot-waste': 'M-14-30H-34V38H6M-14-40H34V28H-14Z',
  'slot-reserve': 'M-34-22H34M-34 0H34M-34 22H34',
  'slot-recycle': 'M39 8A40 40 0 1 1 30-27M35-50V-22H7',
  'slot-spent': 'M-26-26L26 26M26-26L-26 26',
};

/** An empty foundation: its suit if it has one yet, and the rank that it starts from if that needs saying. */
export interface FoundationSlot {
  readonly suit?: Suit;
  readonly base?: number;
}

export function paintSlot(ctx: Context2D, size: CardMetrics, name: keyof typeof SLOT_SIGNS): void {
  const width = snap(0.006 + 0.8 * size.point, size);
  // A cell only lends its room, so it is a pale, dashed place. The others are sunk into the table.
  const isCell = name === 'slot-cell';
  fill(ctx, outline(size), isCell ? '#ffffff1a' : fade(ctx, 0, 0.3, ['#00000040', '#00000021']));
  if (isCell) ctx.setLineDash([0.1, 0.07]);
  stroke(ctx, outline(size, width / 2), isCell ? '#ffffffa6' : '#ffffff40', width);
  // The stock that can be turned over is the only one to be pressed, so it is the brightest.
  const [ink, weight] = name === 'slot-recycle' ? ['#ffffffe6', 13] : ['#ffffff59', 8];
  ctx.lineCap = ctx.lineJoin = 'round';
  placed(ctx, 0.5, size.height / 2, 0.006, () => stroke(ctx, new Path2D(SLOT_SIGNS[name]), ink, weight));
}

export function paintFoundationSlot(ctx: Context2D, size: CardMetrics, { suit, base }: FoundationSlot): void {
  const width = snap(0.006 + 0.8 * size.point, size);
  fill(ctx, outline(size), fade(ctx, 0, 0.3, ['#00000059', '#00000038']));
  stroke(ctx, outline(size, width / 2), `${GILT}b3`, width);
  if (!size.small) stroke(ctx, outline(size, 0.06), `${GILT}40`, snap(0.006, size));
  const middle = size.height / 2;
  if (suit) paintPip(ctx, suit, 0.5, middle + (base ? 0.28 : 0), base ? 0.44 : 0.48, `${GILT}99`);
  const top = middle - (suit ? 0.5 : 0.22);
  if (base) paintRank(ctx, base, { left: 0.15, top, width: 0.7, height: 0.44, ink: GILT, isCentred: true });
}
