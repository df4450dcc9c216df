import { expect } from '@playwright/test';
import { PNG } from 'pngjs';

// The card that moved last has a blue wash.
export const isPaper = ([r, g, b]) => g > 205 && ((r > 205 && b > 175) || (r > 165 && b > 240));
const isRedInk = ([r, g, b]) => r > 140 && g < 90 && b < 90;
const isBlackInk = ([r, g, b]) => Math.max(r, g, b) < 75;
export const isInk = (pixel) => isRedInk(pixel) || isBlackInk(pixel);
export const isTargetGreen = ([r, g, b]) => r < 130 && g > 215 && b > 120 && b < 190;
export const isHintGold = ([r, g, b]) => r > 240 && g > 185 && g < 215 && b < 70;
export const isHostCyan = ([r, g, b]) => r < 90 && g > 210 && b > 205;
export const isMistakeRed = ([r, g, b]) => r > 240 && g > 90 && g < 125 && b > 80 && b < 110;

/** The screen as the player sees it. Boxes are in CSS pixels. */
export async function photograph(page) {
  const png = PNG.sync.read(await page.screenshot());
  const scale = png.width / page.viewportSize().width;
  const pixelsIn = ({ x, y, width, height }) => {
    const pixels = [];
    for (let row = Math.ceil(y * scale); row < (y + height) * scale - 1; row++) {
      for (let column = Math.ceil(x * scale); column < (x + width) * scale - 1; column++) {
        const at = 4 * (row * png.width + column);
        pixels.push(png.data.subarray(at, at + 3));
      }
    }
    return pixels;
  };
  return { pixelsIn, shareOf: (box, test) => pixelsIn(box).filter(test).length / pixelsIn(box).length };
}

export function boxesOf(locator) {
  return locator.evaluateAll((elements) =>
    elements.map((element) => ({ ...element.getBoundingClientRect().toJSON(), ...element.dataset })),
  );
}

/** Each card of the DOM layer is drawn in its place and its colour, and the felt is bare below each column. */
export function expectPictureOfPosition({ page }) {
  const faults = async () => {
    const { shareOf } = await photograph(page);
    const cards = await boxesOf(page.locator('[data-card]'));
    const misdrawn = cards.filter(({ card, x, y, width, height }) => {
      const index = { x: x + 1, y: y + 1, width: width - 2, height: Math.min(height, width * 0.45) - 1 };
      const [own, other] = 'HD'.includes(card[1]) ? [isRedInk, isBlackInk] : [isBlackInk, isRedInk];
      return shareOf(index, isPaper) < 0.25 || shareOf(index, own) <= shareOf(index, other);
    });
    const lanes = await boxesOf(page.locator('[data-pile]:not([data-pile^="F"])'));
    const littered = lanes.filter((lane) => {
      const own = cards.filter(({ x, y }) => x >= lane.x && x < lane.right && y >= lane.y - 1);
      const y = Math.max(lane.y, ...own.map(({ bottom }) => bottom)) + 4;
      // A column's Spread button lies at its foot.
      const height = lane.bottom - y - 50;
      return height > 0 && shareOf({ ...lane, y, height }, isPaper) > 0.01;
    });
    return [...misdrawn.map(({ card }) => card), ...littered.map(({ pile }) => `below column ${pile}`)];
  };
  return expect.poll(faults).toEqual([]);
}

/** Waits until a card or an empty pile has, or lacks, an outline of this colour down its left edge. */
export function expectOutline(locator, colour, isThere = true) {
  const hasOutline = async () => {
    const [{ x, y, height }] = await boxesOf(locator);
    const { shareOf } = await photograph(locator.page());
    return shareOf({ x: x - 2, y: y + 4, width: 5, height: Math.min(height, 30) - 4 }, colour) > 0.08;
  };
  return expect.poll(hasOutline).toBe(isThere);
}

/** A picture's dithering depends on where in a sheet it was painted, so equal pictures may differ by a few levels. */
export function looksTheSame(a, b) {
  return a.length === b.length && a.every((level, at) => Math.abs(level - b[at]) <= 8);
}

export async function pixelsOfColumn({ page }, column) {
  const [box] = await boxesOf(page.locator(`[data-pile="${column}"]`));
  return Buffer.concat((await photograph(page)).pixelsIn({ ...box, height: box.height - 60 }));
}
