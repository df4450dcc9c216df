import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planSheets } from '../../../src/table/art/sheets';

test('every frame has a place of its own, on a sheet that a phone allows', () => {
  const side = fc.integer({ min: 40, max: 1400 });
  const property = fc.property(fc.integer({ min: 1, max: 80 }), side, side, (count, width, height) => {
    const sheets = planSheets(count, width, height);
    const places = new Set();
    for (const [index, sheet] of sheets.entries()) {
      expect(Math.max(sheet.width, sheet.height)).toBeLessThanOrEqual(4096);
      for (const frame of sheet.frames) {
        expect(frame).toMatchObject({ sheet: index, width, height });
        expect(frame.x + width).toBeLessThanOrEqual(sheet.width);
        expect(frame.y + height).toBeLessThanOrEqual(sheet.height);
        places.add(`${index} ${Math.floor(frame.x / width)} ${Math.floor(frame.y / height)}`);
      }
    }
    expect(places.size).toBe(count);
  });
  fc.assert(property, { seed: 1 });
});

test('a second sheet is begun only when the first is full', () => {
  expect(planSheets(16, 1024, 1024)).toHaveLength(1);
  expect(planSheets(17, 1024, 1024).map(({ width }) => width)).toEqual([4096, 1024]);
});

test('a frame larger than a sheet is refused', () => {
  expect(() => planSheets(1, 3000, 4200)).toThrow('3000 × 4200 pixels does not fit');
});
