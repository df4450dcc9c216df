import { describe, expect, test } from 'vitest';
import { DECK } from '../../src/engine/card';
import { placeAt, sceneOf } from '../../src/layout/scene';
import { dealPosition } from '../../src/variants';
import { positionFromJson } from '../../src/variants/from-json';
import { loadFixture, reached } from '../fixtures/load';
import { tableFor } from '../game/table-for';

const WINDOWS = ['320x568', '375x667', '390x844', '568x320', '844x390', '768x1024', '1280x800', '2560x1440'];

function viewportOf(size) {
  const [width, height] = size.split('x').map(Number);
  const landscape = width > height;
  const area = { x: 0, y: 0, width: width - (landscape ? 60 : 0), height: height - (landscape ? 0 : 48) };
  return { area, landscape, dockHeight: landscape ? 0 : 44 };
}

function sceneFor(position, size, { spread, ...settings } = {}) {
  return sceneOf({ ...tableFor(position, settings).store.state, spread }, viewportOf(size));
}

const NEAR = 1e-6;
const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > NEAR &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > NEAR;
const isInside = (a, b) => a.x >= b.x - 1 && a.y >= b.y && a.x + a.width <= b.width + 1 && a.y + a.height <= b.height;
const reachable = ({ piles }) =>
  piles.flatMap(({ spots }) => spots.filter((spot) => spot.reachable).map(({ box }) => box));

function oneColumn(faceDown, faceUp) {
  const column = { down: DECK.slice(0, faceDown), up: DECK.slice(faceDown, faceDown + faceUp) };
  return positionFromJson({ variant: 'yukon', columns: [column], foundations: { C: 0, S: 0, H: 0, D: 0 } });
}

describe('at 320×568', () => {
  test('cards are 42 px wide or more, and a fresh deal shows 26 px of each', () => {
    for (const box of reachable(sceneFor(dealPosition({ variant: 'yukon', seed: '1' }), '320x568'))) {
      expect(box.width).toBeGreaterThanOrEqual(42);
      expect(box.height).toBeGreaterThanOrEqual(26);
    }
  });

  test('24 cards on six face-down ones show 14 px each, with no need to spread', () => {
    const scene = sceneFor(oneColumn(6, 24), '320x568');
    expect(Math.min(...reachable(scene).map(({ height }) => height))).toBeGreaterThanOrEqual(14);
    expect(scene.piles[0].handle).toBeUndefined();
  });

  test('face-down cards are squeezed before face-up ones', () => {
    const strips = (faceUp) => sceneFor(oneColumn(6, faceUp), '320x568').piles[0].spots.map(({ box }) => box.height);
    expect(strips(9)[0]).toBeLessThan(strips(5)[0]);
    expect(strips(9)[6]).toBe(strips(5)[6]);
  });
});

describe.each(WINDOWS)('at %s', (size) => {
  const positions = loadFixture('tall-columns').map(reached);

  test.each([false, true])('nothing overlaps or leaves the table (left-handed: %s)', (leftHanded) => {
    for (const position of positions) {
      const scene = sceneFor(position, size, { leftHanded });
      const boxes = scene.piles.flatMap(({ kind, slot, spots, handle }) => [
        ...(kind === 'column' && spots[0] ? spots.map(({ box }) => box) : [slot]),
        ...(handle ? [handle] : []),
      ]);
      expect(boxes.filter((box) => !isInside(box, viewportOf(size).area))).toEqual([]);
      expect(boxes.filter((box, index) => boxes.slice(0, index).some((other) => overlap(box, other)))).toEqual([]);
    }
  });

  test('a column is readable as it lies, or has a handle that spreads it to a thumb’s size', () => {
    for (let faceUp = 1; faceUp <= 52; faceUp++) {
      const lying = sceneFor(oneColumn(0, faceUp), size);
      const { handle } = lying.piles[0];
      const boxes = reachable(handle ? sceneFor(oneColumn(0, faceUp), size, { spread: '1' }) : lying);
      expect(boxes).toHaveLength(faceUp);
      expect(Math.min(...boxes.map(({ height }) => height))).toBeGreaterThanOrEqual(handle ? 26 : 14);
      expect(boxes.filter((box) => handle && overlap(box, handle))).toEqual([]);
    }
  });

  test('a drop counts anywhere in a lane, and on any foundation', () => {
    const scene = sceneFor(positions[0], size);
    const { frame } = scene;
    const corners = ({ x, y, width, height }) => [
      { x: x + 0.1, y: y + 0.1 },
      { x: x + width - 0.1, y: y + height - 0.1 },
    ];
    for (const [column, lane] of frame.lanes.entries()) {
      expect(corners(lane).map((point) => placeAt(scene, point))).toEqual([`${column + 1}`, `${column + 1}`]);
    }
    for (const point of frame.slots.flatMap(corners)) expect(placeAt(scene, point)).toBe('F');
  });
});
