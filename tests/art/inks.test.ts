import { expect, test } from 'vitest';
import { hasWarmPaper, inkOf, paperColour } from '../../src/art/inks';
import { isRed, SUITS } from '../../src/engine/card';

const channels = (colour) => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16) / 255);

// As WCAG 2.2 defines them.
function luminance(colour) {
  const [red, green, blue] = channels(colour).map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
const contrast = (light, dark) => (luminance(light) + 0.05) / (luminance(dark) + 0.05);

const INKS = SUITS.flatMap((suit) => [false, true].map((fourColour) => ({ suit, fourColour })));

test.each(INKS)('$suit (four colours: $fourColour) stands out from its paper, fixed or not', ({ suit, fourColour }) => {
  for (const dark of [false, true]) {
    const look = { fourColour, dark };
    const on = (isFixed) => contrast(paperColour(look, hasWarmPaper(suit, look), isFixed), inkOf(suit, look));
    expect(on(false)).toBeGreaterThanOrEqual(4.5);
    expect(on(true)).toBeGreaterThanOrEqual(4);
  }
});

test.each(INKS)('$suit (four colours: $fourColour) is warm only if it is a red suit', ({ suit, fourColour }) => {
  const [red, , blue] = channels(inkOf(suit, { fourColour }));
  expect(red > blue).toBe(isRed(suit));
  expect(hasWarmPaper(suit, { fourColour })).toBe(fourColour && isRed(suit));
});

test('the four-colour families differ in lightness, and not by hue alone', () => {
  const ink = (suit) => inkOf(suit, { fourColour: true });
  for (const warm of 'HD') for (const dark of 'CS') expect(contrast(ink(warm), ink(dark))).toBeGreaterThan(1.9);
});

test('a card that cannot be lifted is only a shade deeper, so a fresh FreeCell does not look disabled', () => {
  for (const dark of [false, true]) {
    const ratio = contrast(paperColour({ dark }), paperColour({ dark }, false, true));
    expect(ratio).toBeGreaterThan(1.05);
    expect(ratio).toBeLessThan(1.2);
  }
});

test('the decks have two inks and four', () => {
  const count = (fourColour) => new Set(SUITS.map((suit) => inkOf(suit, { fourColour }))).size;
  expect([count(false), count(true)]).toEqual([2, 4]);
});
