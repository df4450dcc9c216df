import { type Context2D, createContext } from '../../art/canvas';
import { hasWarmPaper } from '../../art/inks';
import { extentOf, paintPicture } from '../../art/picture';
import { printFor } from '../../art/print';
import { type Card, faceOf, KING, suitOf } from '../../engine/card';
import { type Box, bottomOf, middleOf, type Size } from '../../layout/box';
import type { Pictures } from '../pictures';
import { progress } from '../tween';
import { CELEBRATION_MS, type Pose, type WonCard } from './paths';

const LAUNCH_MS = 3300;
/** The time that a card takes to fall the height of the table. */
const FALL_MS = 480;
/** The share of its speed that a card keeps at a bounce. */
const BOUNCE = 0.76;
const FADE = { start: CELEBRATION_MS - 400, duration: 400 };
/** A card leaves a copy of itself this often. */
const STAMP_MS = 25;
/** The trails are in motion, so they need not be as fine as the screen. */
const FINEST = 2;

function launchOf({ pile, pileCount, depth }: WonCard): number {
  return ((KING - 1 - depth + pile / pileCount) / KING) * LAUNCH_MS;
}

/** The cards leap from the foundations one by one, and bounce along the foot of the table and off its side. */
export function cascadePose(card: WonCard, time: number, area: Box, size: Size): Pose {
  const { home, pile, pileCount, depth } = card;
  const age = Math.max(time - launchOf(card), 0);
  // Irrational steps scatter the throws evenly, and the same way every time.
  const scatter = (step: number): number => ((depth * pileCount + pile) * step) % 1;
  const inward = home.x > middleOf(area).x ? -1 : 1;
  const direction = scatter(0.382) < 0.75 ? inward : -inward;
  const x = home.x + (direction * (0.7 + 0.7 * scatter(0.7549)) * area.width * age) / 1500;

  const floor = Math.max(bottomOf(area) - size.height / 2, home.y + 1);
  const gravity = (2 * area.height) / FALL_MS ** 2;
  const toss = gravity * FALL_MS * 0.25 * scatter(0.5698);
  // The fall is the end of a first hop, which left the floor at `speed`.
  let speed = Math.sqrt(toss ** 2 + 2 * gravity * (floor - home.y));
  let hop = age + (speed - toss) / gravity;
  while (hop > (2 * speed) / gravity && speed > 0.01) {
    hop -= (2 * speed) / gravity;
    speed *= BOUNCE;
  }
  const y = floor - Math.max(speed * hop - (gravity * hop ** 2) / 2, 0);
  return { x, y, rotation: 0, scale: 1 };
}

/** The copies that bouncing cards leave behind. They pile up on a canvas of their own, so a frame draws only the new. */
export class Trails {
  private readonly ctx: Context2D;
  private readonly stamps = new Map<Card, HTMLCanvasElement>();
  private readonly resolution: number;

  constructor(
    private readonly area: Box,
    private readonly pictures: Pictures,
    private paintedUntil: number,
  ) {
    const { x, y, width, height } = area;
    this.resolution = Math.min(pictures.look.resolution, FINEST);
    const canvas = document.createElement('canvas');
    Object.assign(canvas, { width: width * this.resolution, height: height * this.resolution, ariaHidden: 'true' });
    canvas.style.cssText = `position:fixed;left:${x}px;top:${y}px;width:${width}px;height:${height}px;pointer-events:none`;
    this.ctx = document.body.appendChild(canvas).getContext('2d') as Context2D;
  }

  paint(won: readonly WonCard[], time: number): void {
    const { area, ctx, resolution } = this;
    // After a long pause the trails have a gap, rather than the page a long frame.
    this.paintedUntil = Math.max(this.paintedUntil, time - 12 * STAMP_MS);
    for (; this.paintedUntil < time; this.paintedUntil += STAMP_MS) {
      for (const one of won) {
        const { x, y } = cascadePose(one, this.paintedUntil, area, this.pictures.look);
        const isOnTable = Math.abs(x - middleOf(area).x) < area.width / 2 + this.pictures.look.width;
        if (!one.card || this.paintedUntil <= launchOf(one) || !isOnTable) continue;
        const stamp = this.stamps.get(one.card) ?? this.makeStamp(one.card);
        const [left, top] = [(x - area.x) * resolution - stamp.width / 2, (y - area.y) * resolution - stamp.height / 2];
        ctx.drawImage(stamp, Math.round(left), Math.round(top));
      }
    }
    ctx.canvas.style.opacity = String(1 - progress(FADE, time));
  }

  destroy(): void {
    this.ctx.canvas.remove();
    // Safari counts a canvas against its memory limit until it is shrunk.
    for (const canvas of [this.ctx.canvas, ...this.stamps.values()]) canvas.width = 0;
  }

  private makeStamp(card: Card): HTMLCanvasElement {
    const look = { ...this.pictures.look, resolution: this.resolution };
    const print = printFor(faceOf(card), look, look);
    // Cut as close as the print, since the shadows of so many copies would add up to black.
    const { width, height, margin } = extentOf(print, look);
    const ctx = createContext(width, height);
    for (const picture of [{ isWarm: hasWarmPaper(suitOf(card), look) }, print]) {
      paintPicture(ctx, margin, margin, picture, look, this.pictures.art);
    }
    this.stamps.set(card, ctx.canvas);
    return ctx.canvas;
  }
}
