import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SheetPacker } from '../../src/table/sheet-packer';

const SHEET = { width: 500, height: 400 };

test('every picture has a place of its own, inside a sheet', () => {
  const side = fc.integer({ min: 10, max: 200 });
  const property = fc.property(
    fc.array(fc.record({ width: side, height: side }), { maxLength: 60, size: 'max' }),
    (sizes) => {
      const packer = new SheetPacker(SHEET);
      const boxes = sizes.map((size) => ({ ...size, ...packer.place(size) }));
      const overlap = (a, b) =>
        a.sheet === b.sheet &&
        a.x < b.x + b.width &&
        b.x < a.x + a.width &&
        a.y < b.y + b.height &&
        b.y < a.y + a.height;
      expect(boxes.filter(({ x, y, width, height }) => x + width > SHEET.width || y + height > SHEET.height)).toEqual(
        [],
      );
      expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    },
  );
  fc.assert(property, { seed: 1 });
});

test('a second sheet is begun only when the first is full', () => {
  const packer = new SheetPacker(SHEET);
  const sheets = Array.from({ length: 21 }, () => packer.place({ width: 100, height: 100 }).sheet);
  expect(sheets).toEqual([...Array(20).fill(0), 1]);
});
