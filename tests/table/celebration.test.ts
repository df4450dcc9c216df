import { expect, test } from 'vitest';
import { cascadePose } from '../../src/table/celebration/cascade';
import { fireworksPose } from '../../src/table/celebration/fireworks';
import { CELEBRATION_MS, confettiThrown, confettoPose, pinwheelPose } from '../../src/table/celebration/paths';

const TABLES = [
  { pileCount: 4, width: 320, height: 500, card: 42 },
  { pileCount: 8, width: 320, height: 500, card: 29 },
  { pileCount: 4, width: 500, height: 310, card: 46 },
  { pileCount: 8, width: 1180, height: 790, card: 100 },
];

const FLIGHTS = TABLES.flatMap((table) => [pinwheelPose, fireworksPose].map((path) => ({ ...table, path })));

test.each(FLIGHTS)(
  '$path.name: $pileCount piles on $width × $height fly smoothly, stay on the table and end at home',
  (table) => {
    const area = { x: 0, y: 0, ...table };
    const size = { width: table.card, height: table.card * 1.4 };
    for (let index = 0; index < table.pileCount * 13; index++) {
      const pile = index % table.pileCount;
      const home = { x: (pile + 0.5) * size.width, y: size.height / 2 };
      const card = { pile, pileCount: table.pileCount, depth: Math.floor(index / table.pileCount), home };
      const poses = Array.from({ length: CELEBRATION_MS / 20 + 1 }, (_, step) =>
        table.path(card, step * 20, area, size),
      );
      const steps = poses.slice(1).map(({ x, y }, at) => Math.hypot(x - poses[at].x, y - poses[at].y));

      for (const pose of [poses[0], poses.at(-1)]) {
        for (const [key, value] of Object.entries({ ...home, rotation: 0, scale: 1 }))
          expect(pose[key]).toBeCloseTo(value);
      }
      expect(poses.filter(({ x, y }) => !(x > 0 && x < area.width && y > 0 && y < area.height))).toEqual([]);
      expect(Math.max(...steps)).toBeGreaterThan(2);
      expect(Math.max(...steps)).toBeLessThan(Math.max(area.width, area.height) / 10);
    }
  },
);

test.each(TABLES)('the cascade of $pileCount piles on $width × $height bounces, and leaves the table', (table) => {
  const area = { x: 0, y: 0, ...table };
  const size = { width: table.card, height: table.card * 1.4 };
  const floor = table.height - size.height / 2;
  for (let index = 0; index < table.pileCount * 13; index++) {
    const pile = index % table.pileCount;
    const home = { x: (pile + 0.5) * size.width, y: size.height / 2 };
    const card = { pile, pileCount: table.pileCount, depth: Math.floor(index / table.pileCount), home };
    const poses = Array.from({ length: CELEBRATION_MS / 10 + 1 }, (_, step) =>
      cascadePose(card, step * 10, area, size),
    );
    const heights = poses.map(({ y }) => y);
    const landing = heights.findIndex((y) => y > floor - table.height / 20);

    expect(heights[0]).toBeCloseTo(home.y);
    expect(Math.max(...heights)).toBeLessThanOrEqual(floor);
    expect(Math.min(...heights.slice(landing))).toBeLessThan(floor - table.height / 3);
    expect(Math.abs(poses.at(-1).x - home.x)).toBeGreaterThan(table.width * 0.7);
  }
});

test('each piece of confetti is seen, and none is left at the end', () => {
  const area = { x: 0, y: 0, width: 320, height: 500 };
  for (let index = 0; index < confettiThrown(CELEBRATION_MS); index++) {
    const scaleAt = (time) => confettoPose(index, time, area).scale;
    expect(Math.max(...[500, 1500, 3500].map(scaleAt))).toBeGreaterThan(0.4);
    expect(scaleAt(CELEBRATION_MS)).toBe(0);
  }
});
