import type { CardBack } from '../game/settings';
import { type CardMetrics, type Context2D, disc, fade, fill, outline, placed, snap, stroke } from './canvas';

interface Scene {
  sky: string[];
  /** What hangs in the sky, behind the mountains. */
  paintSky: (ctx: Context2D, size: CardMetrics) => void;
  snow: string;
  rock: string;
  forest: string;
}

const SCENES: Record<CardBack, Scene> = {
  aurora: {
    sky: ['#1b2c66', '#15457a', '#2a9d9a'],
    paintSky: paintAurora,
    snow: '#d3f1ef',
    rock: '#24507e',
    forest: '#0a1a36',
  },
  ember: {
    sky: ['#7a1c38', '#c8433a', '#fbc56d'],
    paintSky: paintSun,
    snow: '#ffd9b3',
    rock: '#87293f',
    forest: '#34101f',
  },
  spruce: {
    sky: ['#124a48', '#3c8a76', '#d5e8c2'],
    paintSky: paintGeese,
    snow: '#f3f8e8',
    rock: '#3b7f70',
    forest: '#0a2b27',
  },
  midnight: {
    sky: ['#1c1a3f', '#322e6b', '#7667b0'],
    paintSky: paintMoon,
    snow: '#dcd9f7',
    rock: '#38356f',
    forest: '#100f28',
  },
};

/** The landscape is drawn on a card 100 wide and 140 tall. */
const MOUNTAINS = 'M0 104L17 87L27 96L50 69L69 93L81 83L100 102V141H0Z';
const SNOW = 'M50 69L36 85L43 82L42 91L49 84L53 90L52 79ZM17 87L8 96L14 94L17 99ZM81 83L72 91L78 90L82 96Z';
const SHORE = 'M0 118Q50 128 100 118V141H0Z';
const TREE = 'M0-10L1.5-6.5H.7L2.4-3.3H1.3L3.2 0H-3.2L-1.3-3.3H-2.4L-.7-6.5H-1.5Z';
/** Where each tree stands. They grow taller toward the edges. */
const TREES = [9, 20, 29, 37, 63, 71, 80, 91];

/** Paints on a blank card. The top is plain sky, so that a column of thin strips looks tidy. */
export function paintBack(ctx: Context2D, size: CardMetrics, back: CardBack): void {
  const { sky, paintSky, snow, rock, forest } = SCENES[back];
  const border = snap(0.008 + 0.8 * size.point, size);
  const picture = outline(size, border);
  fill(ctx, picture, fade(ctx, 0, 1.05, sky));
  ctx.save();
  ctx.clip(picture);
  ctx.scale(0.01, size.height / 140);
  paintSky(ctx, size);
  fill(ctx, new Path2D(MOUNTAINS), fade(ctx, 80, 150, [rock, forest]));
  fill(ctx, new Path2D(SNOW), snow);
  fill(ctx, new Path2D(SHORE), forest);
  for (const x of TREES) placed(ctx, x, 125, Math.abs(x - 50) / 12, () => fill(ctx, new Path2D(TREE), forest));
  ctx.restore();
  const line = snap(0.006, size);
  if (!size.small) stroke(ctx, outline(size, border + snap(0.04, size) + line / 2), '#f3dca280', line);
}

function paintStars(ctx: Context2D): void {
  // Irrational steps scatter the stars evenly, and the same way every time.
  for (let star = 1; star < 30; star++) {
    const [x, y] = [((star * 0.7549) % 1) * 84, ((star * 0.5698) % 1) * 60];
    fill(ctx, disc(8 + x, 14 + y, 0.3 + (star % 3) * 0.17), '#ffffffc0');
  }
}

/** Two curtains of rays, each ray a whole number of device pixels wide, so that no seam shows. */
function paintAurora(ctx: Context2D, size: CardMetrics): void {
  paintStars(ctx);
  ctx.fillStyle = fade(ctx, 0, 1, ['#9a6bff00', '#9a6bff28', '#4fb5e860', '#3df0b0b0', '#b4ffd2f0', '#7dffc000']);
  const step = 100 * snap(0.016, size);
  const paintCurtain = (hem: number, phase: number, strength: number): void => {
    for (let x = 0; x < 100; x += step) {
      const reach = 38 + 5 * Math.sin(x / 7 + phase) + 2 * Math.sin(x / 1.7) + 1.5 * Math.sin(x / 0.8);
      ctx.globalAlpha = strength * (0.85 + 0.15 * Math.sin(x / 5));
      const top = hem - 0.16 * x + 7 * Math.sin(x / 11 + phase) - 0.9 * reach;
      placed(ctx, x, top, reach, () => ctx.fillRect(0, 0, step / reach, 1));
    }
  };
  paintCurtain(56, 2.6, 0.45);
  paintCurtain(76, 0, 1);
  ctx.globalAlpha = 1;
}

function paintSun(ctx: Context2D): void {
  for (const radius of [52, 42, 33]) fill(ctx, disc(50, 70, radius), '#ffd27a26');
  fill(ctx, disc(50, 70, 25), fade(ctx, 45, 95, ['#ffe9a8', '#ff9d4d']));
}

function paintGeese(ctx: Context2D): void {
  fill(ctx, disc(50, 48, 27), '#f6f3cf24');
  fill(ctx, disc(50, 48, 20), '#f6f3cf');
  const goose = new Path2D('M0 1Q-2-2-6-1Q-2-4 0-1Q2-5 6-3Q2-3 0 1Z');
  const paintGoose = (): void => fill(ctx, goose, SCENES.spruce.forest);
  placed(ctx, 55, 43, 1.3, paintGoose);
  placed(ctx, 42, 52, 1, paintGoose);
  placed(ctx, 58, 57, 0.8, paintGoose);
}

function paintMoon(ctx: Context2D): void {
  paintStars(ctx);
  for (const radius of [29, 22]) fill(ctx, disc(50, 42, radius), '#cfc8ff12');
  fill(ctx, new Path2D('M52 26A16 16 0 1 0 65 48A13.5 13.5 0 0 1 52 26Z'), '#f8e7b0');
}
