import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cardOf } from '../../src/engine/card';
import { DRAW } from '../../src/engine/move';
import { withPiles } from '../../src/engine/pile';
import { applyMoves } from '../../src/engine/rules';
import { carriedOffsets } from '../../src/layout/columns';
import { placeAt, sceneOf } from '../../src/layout/scene';
import { VARIANT_IDS } from '../../src/variants';
import { SEEDED } from '../fixtures/random-games';
import { tableFor } from '../game/table-for';
import {
  columnsOf,
  dealOf,
  faceUpBoxes,
  isInside,
  overlap,
  pileOf,
  SIZES,
  sceneFor,
  tableWith,
  thinnest,
  viewportOf,
} from './scenes';

const READABLE = 14 - 1e-6;

/** Whatever is out of its place, by name. */
function faultsOf(scene, size, dockHeight = 0) {
  const { status, dock } = scene.frame;
  const held = Math.min(dockHeight, dock.height);
  const docked = { ...dock, y: dock.y + dock.height - held, height: held };
  const parts = Object.entries({
    ...Object.fromEntries(scene.piles.map(({ id, box }) => [id, box])),
    ...Object.fromEntries(scene.piles.map(({ id, handle }) => [`handle ${id}`, handle])),
    status,
    messages: dock.besideStock,
    dock: dock.besideStock ? { ...docked, height: held - dock.besideStock.height } : docked,
  }).filter(([, box]) => box?.height > 0);
  const strays = scene.piles.filter(({ box, slot, spots }) =>
    [slot, ...spots.map((spot) => spot.box)].some((one) => !isInside(one, box)),
  );
  const heaps = columnsOf(scene).filter(({ spots }) =>
    spots.some((spot, index) => spots.slice(0, index).some(({ box }) => overlap(box, spot.box))),
  );
  return [
    ...parts.filter(([, box]) => !isInside(box, viewportOf(size).area)).map(([name]) => `${name} leaves the table`),
    ...parts.flatMap(([name, box], index) =>
      parts.slice(0, index).flatMap(([other, its]) => (overlap(box, its) ? `${name} lies on ${other}` : [])),
    ),
    ...strays.map(({ id }) => `a card leaves ${id}`),
    ...heaps.map(({ id }) => `the strips of ${id} overlap`),
  ];
}

describe.each(SIZES)('at %s', (size) => {
  test('nothing overlaps or leaves the table, in any game, for either hand or one, however full the dock', () => {
    const ways = [
      {},
      { leftHanded: true, dockHeight: 150 },
      { reach: true, dockHeight: 46, spread: '2' },
      { reach: true, dockHeight: 5000 },
    ];
    for (const variant of VARIANT_IDS) {
      for (const position of [dealOf(variant), tableWith(variant, [0, 2], [5, 30], [2, 26])]) {
        for (const way of ways) {
          expect(
            faultsOf(sceneFor(position, size, way), size, way.dockHeight),
            `${variant} ${JSON.stringify(way)}`,
          ).toEqual([]);
        }
      }
    }
  });

  test('a column is readable as it lies, or has a handle that makes it so', () => {
    for (const variant of ['yukon', 'spider']) {
      for (let faceUp = 1; faceUp <= 46; faceUp++) {
        const position = tableWith(variant, [5, faceUp]);
        const { handle } = pileOf(sceneFor(position, size), '1');
        const column = pileOf(sceneFor(position, size, { spread: handle && '1' }), '1');
        expect(faceUpBoxes(column)).toHaveLength(faceUp);
        expect(thinnest(column)).toBeGreaterThanOrEqual(handle ? 20 : READABLE);
        expect(column.handle).toEqual(handle);
      }
    }
  });

  test('a drop counts anywhere on a column, a cell or a foundation', () => {
    for (const variant of VARIANT_IDS) {
      const scene = sceneFor(tableWith(variant, [0, 24]), size);
      for (const { id, kind, box } of scene.piles) {
        const corners = [
          { x: box.x + 0.1, y: box.y + 0.1 },
          { x: box.x + box.width - 0.1, y: box.y + box.height - 0.1 },
        ];
        for (const point of corners) expect(placeAt(scene, point)).toBe(kind === 'foundation' ? 'F' : id);
      }
    }
  });

  test('the stock is a thumb’s size; one-handed or on a phone’s side it is low down, on the thumb’s side', () => {
    const { area, shape } = viewportOf(size);
    for (const variant of VARIANT_IDS.filter((id) => dealOf(id).variant.stock)) {
      for (const settings of [{}, { reach: true }, { reach: true, leftHanded: true }]) {
        const { x, y, width, height } = pileOf(sceneFor(dealOf(variant), size, settings), 'S').box;
        expect(Math.min(width, height), variant).toBeGreaterThanOrEqual(43.99);
        if (shape === 'wide' || (shape === 'upright' && !settings.reach)) continue;
        expect(y).toBeGreaterThan(area.height * 0.7);
        expect(settings.leftHanded ? area.width - x - width : x).toBeGreaterThan(area.width * 0.65);
      }
    }
  });
});

test.each(SIZES.filter((size) => viewportOf(size).shape !== 'sideways'))(
  'at %s the other piles lie in one row above centred columns',
  (size) => {
    for (const variant of VARIANT_IDS) {
      const { piles, frame } = sceneFor(dealOf(variant), size);
      const row = piles.filter(({ kind }) => kind !== 'column' && kind !== 'reserve').map(({ slot }) => slot);
      expect(new Set(row.map(({ y }) => y)).size, variant).toBe(1);
      expect(row[0].y + frame.card.height).toBeLessThan(piles[0].slot.y);
      const lefts = piles.map(({ slot }) => slot.x);
      const [left, right] = [Math.min(...lefts), frame.area.width - Math.max(...lefts) - frame.card.width];
      expect(Math.min(left, right), variant).toBeGreaterThanOrEqual(2);
      expect(Math.abs(left - right), variant).toBeLessThan(frame.card.width / 3);
    }
    const freeCell = sceneFor(dealOf('freecell'), size);
    const [c, d, clubs] = ['C', 'D', 'FC'].map((id) => pileOf(freeCell, id).slot);
    expect(clubs.x - d.x - (d.x - c.x)).toBeGreaterThan(d.width * 0.2);
  },
);

test('a tall phone has taller cards, and its columns spread', () => {
  const { frame, piles } = sceneFor(dealOf('spider'), '390x844');
  expect(frame.card.height / frame.card.width).toBeGreaterThan(1.7);
  expect(piles[0].spots[0].box.height).toBeGreaterThan(20);
});

test('late in Spider, on a small phone with safe areas, no strip falls under 11 px', () => {
  const viewport = { ...viewportOf('320x568'), area: { x: 0, y: 44, width: 320, height: 442 } };
  for (let faceUp = 15; faceUp <= 34; faceUp++) {
    const scene = sceneOf(tableFor(tableWith('spider', [5, faceUp])).store.state, viewport);
    expect(thinnest(scene.piles[0]), `${faceUp} cards`).toBeGreaterThanOrEqual(11);
  }
});

test('nothing overlaps or leaves the table in a window of any shape', () => {
  const side = fc.integer({ min: 320, max: 1400 });
  const length = fc.tuple(fc.nat(6), fc.integer({ min: 1, max: 30 }));
  const way = fc.record({ leftHanded: fc.boolean(), reach: fc.boolean(), dockHeight: fc.nat(200) });
  const holds = fc.property(
    side,
    side,
    fc.constantFrom(...VARIANT_IDS),
    fc.array(length, { maxLength: 4 }),
    way,
    (width, height, variant, lengths, settings) => {
      const size = `${width}x${height}`;
      expect(faultsOf(sceneFor(tableWith(variant, ...lengths), size, settings), size, settings.dockHeight)).toEqual([]);
    },
  );
  fc.assert(holds, { ...SEEDED, numRuns: 400 });
});

describe('at 320×568', () => {
  test('Yukon’s cards are 42 px wide or more, and a fresh deal shows 26 px of each', () => {
    const scene = sceneFor(dealOf('yukon'), '320x568');
    expect(scene.frame.card.width).toBeGreaterThanOrEqual(42);
    expect(Math.min(...columnsOf(scene).map(thinnest))).toBeGreaterThanOrEqual(26);
  });

  test.each([
    ['yukon', 6, 24],
    ['spider', 5, 25],
  ])('in %s, %i face-down cards and %i more show 14 px each, with no need to spread', (variant, ...lengths) => {
    const column = pileOf(sceneFor(tableWith(variant, lengths), '320x568'), '1');
    expect(thinnest(column)).toBeGreaterThanOrEqual(READABLE);
    expect(column.handle).toBeUndefined();
  });

  test('face-down cards are squeezed first', () => {
    const strips = (faceUp) =>
      sceneFor(tableWith('yukon', [6, faceUp]), '320x568').piles[0].spots.map(({ box }) => box.height);
    expect(strips(9)[0]).toBeLessThan(strips(5)[0]);
    expect(strips(9)[6]).toBe(strips(5)[6]);
  });

  test('a run is squeezed harder than loose cards', () => {
    const position = tableWith('spider', [0, 8]);
    const run = Array.from({ length: 12 }, (_, index) => cardOf(13 - index, 'H'));
    const piles = withPiles(position.piles, { ...position.piles[0], up: [...position.piles[0].up, ...run] });
    const boxes = faceUpBoxes(pileOf(sceneFor({ ...position, piles }, '320x568'), '1'));
    expect(boxes[12].height).toBeLessThan(boxes[3].height * 0.8);
  });

  test('draw three fans its cards, and the top one always lies in the same place', () => {
    const wasteAfter = (draws) =>
      pileOf(sceneFor(applyMoves(dealOf('klondike-3'), Array(draws).fill(DRAW)), '320x568'), 'W');
    const boxes = faceUpBoxes(wasteAfter(2));
    expect(new Set(boxes.map(({ x }) => x)).size).toBe(3);
    expect(boxes.at(-2).width).toBeGreaterThanOrEqual(14);
    expect(boxes.at(-1)).toEqual(faceUpBoxes(wasteAfter(1)).at(-1));
  });

  test('a stock that deals rows shows a back for each deal that is left', () => {
    const backs = (position) => new Set(pileOf(sceneFor(position, '320x568'), 'S').spots.map(({ box }) => box.x)).size;
    expect([backs(dealOf('spider')), backs(applyMoves(dealOf('spider'), [DRAW, DRAW]))]).toEqual([5, 3]);
  });

  test('neighbouring handles do not overlap, even in narrow lanes', () => {
    const scene = sceneFor(tableWith('spider', [0, 30], [0, 30], [0, 30]), '320x568');
    expect(scene.piles.filter(({ handle }) => handle)).toHaveLength(3);
    expect(faultsOf(scene, '320x568')).toEqual([]);
  });
});

describe.each(['568x320', '844x390'])('at %s', (size) => {
  test.each([0, 46])('two columns of 24 cards show 14 px of each, unasked, over a dock of %i px', (dockHeight) => {
    for (const variant of VARIANT_IDS) {
      const scene = sceneFor(tableWith(variant, [0, 24], [4, 24]), size, { dockHeight });
      expect(Math.min(...columnsOf(scene).map(thinnest)), variant).toBeGreaterThanOrEqual(READABLE);
      expect(scene.piles.filter(({ handle }) => handle)).toEqual([]);
    }
  });

  test('one long column leaves the cards their size, and a short message moves no card', () => {
    for (const variant of VARIANT_IDS) {
      const position = tableWith(variant, [0, 24]);
      expect(sceneFor(position, size).frame.card, variant).toEqual(sceneFor(dealOf(variant), size).frame.card);
      expect(sceneFor(position, size, { dockHeight: 34 }).piles).toEqual(sceneFor(position, size).piles);
    }
  });

  test('a group from two lanes hangs as one in the hand', () => {
    const scene = sceneFor(tableWith('yukon', [0, 30]), size);
    const boxes = faceUpBoxes(pileOf(scene, '1'));
    const offsets = carriedOffsets(boxes, scene.frame.card);
    expect(boxes.at(-1).x).toBeGreaterThan(boxes[0].x);
    for (const [index, offset] of offsets.slice(1).entries())
      expect(offset - offsets[index]).toBeGreaterThanOrEqual(READABLE);
  });
});

describe('the one-handed layout', () => {
  test('brings a fresh deal’s columns down to the middle of a tall phone, or lower', () => {
    for (const variant of VARIANT_IDS) {
      expect(sceneFor(dealOf(variant), '390x844', { reach: true }).frame.columns.y, variant).toBeGreaterThan(
        844 * 0.49,
      );
    }
  });

  test('gives a long column its room back', () => {
    const column = pileOf(sceneFor(tableWith('yukon', [6, 30]), '390x844', { reach: true }), '1');
    expect(thinnest(column)).toBeGreaterThanOrEqual(READABLE);
    expect(column.handle).toBeUndefined();
  });
});
