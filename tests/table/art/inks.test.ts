import { expect, test } from 'vitest';
import { isRed, SUITS } from '../../../src/engine/card';
import { inkOf, paperOf } from '../../../src/table/art/inks';

const channels = (colour) => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16) / 255);

// As WCAG 2.2 defines it.
function luminance(colour) {
  const [red, green, blue] = channels(colour).map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const INKS = SUITS.flatMap((suit) => [false, true].map((fourColour) => ({ suit, fourColour })));

test.each(INKS)('$suit (four colours: $fourColour) has a contrast of 4.5 on both papers', ({ suit, fourColour }) => {
  for (const dark of [false, true]) {
    expect((luminance(paperOf(dark)) + 0.05) / (luminance(inkOf(suit, fourColour)) + 0.05)).toBeGreaterThanOrEqual(4.5);
  }
});

test.each(INKS)('$suit (four colours: $fourColour) is warm only if it is a red suit', ({ suit, fourColour }) => {
  const [red, , blue] = channels(inkOf(suit, fourColour));
  expect(red > blue).toBe(isRed(suit));
});

test('the decks have two inks and four', () => {
  const count = (fourColour) => new Set(SUITS.map((suit) => inkOf(suit, fourColour))).size;
  expect([count(false), count(true)]).toEqual([2, 4]);
});
