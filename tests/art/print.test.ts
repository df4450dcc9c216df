import { expect, test } from 'vitest';
import { printFor } from '../../src/art/print';

const CARDS = [28, 42, 53, 76, 110].flatMap((width) =>
  ['classic', 'large'].map((face) => ({ width, height: Math.round(width * 1.4), face })),
);
const STRIPS = Array.from({ length: 93 }, (_, step) => 14 + step / 4);

test.each(CARDS)('a covered $face card $width px wide has its index alone, and it fits', (card) => {
  const indices = STRIPS.map((height) => {
    const { part, index } = printFor('TS', { width: card.width, height }, card);
    expect(part).toBe('top');
    expect(index).toBeLessThan(height * 0.8);
    return index;
  });
  const largest = printFor('TS', card, card).index;
  for (const [at, index] of indices.entries()) {
    expect(index).toBeGreaterThanOrEqual(Math.min(STRIPS[at] * 0.69, largest));
  }
  expect(indices[0]).toBeGreaterThan(10.5);
  expect(new Set(indices).size).toBeLessThan(10);
});

test('a card of a fanned waste has an index down its side, and the top one its whole face', () => {
  const card = { width: 42, height: 59, face: 'classic' };
  const side = printFor('TS', { width: 17, height: 59 }, card);
  expect(side.part).toBe('side');
  expect(side.index).toBeLessThan(17 * 0.8);
  expect(printFor('TS', card, card).part).toBe('whole');
});

test.each([28, 42, 53, 110])('large print is larger on a card %i px wide', (width) => {
  const indexOf = (face) => printFor('TS', { width, height: width * 0.7 }, { width, height: width * 1.4, face }).index;
  expect(indexOf('large')).toBeGreaterThan(indexOf('classic'));
});
