import { loadFixture } from '../../fixtures/load';
import { boxesOf, expectPictureOfPosition } from './pixels';
import { DEAL } from './saved-games';
import { expect } from './test';

export const TALL = loadFixture('tall-columns');

export function viewportOf(size) {
  const [width, height] = size.split('x').map(Number);
  return { width, height };
}

const ON_THE_TABLE = '[data-card], [data-pile="S"], .status p:visible';
const SAID = '.line:visible, .warning, .panel:visible, .auto-finish:visible';

function overlap(a, b) {
  return Math.min(a.right, b.right) - Math.max(a.x, b.x) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.y, b.y) > 1;
}

export async function expectTidyScreen({ page }, inset = { top: 0, right: 0, bottom: 0, left: 0 }) {
  const { width, height } = page.viewportSize();
  const faults = async () => {
    const controls = await boxesOf(page.locator('.toolbar button:visible, .handles button:visible'));
    const parts = [...controls, ...(await boxesOf(page.locator(`${ON_THE_TABLE}, ${SAID}`)))];
    const isInside = ({ x, y, right, bottom }) =>
      x >= inset.left && y >= inset.top && right <= width - inset.right + 0.5 && bottom <= height - inset.bottom + 0.5;
    return {
      outside: parts.filter((part) => !isInside(part)),
      overlapping: parts.filter((part, index) => parts.slice(0, index).some((other) => overlap(part, other))),
      cutOff: await page
        .locator('.status p:visible')
        .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth + 1).length),
      small: controls.filter((control) => Math.min(control.width, control.height) < 44),
    };
  };
  await expect.poll(faults).toEqual({ outside: [], overlapping: [], cutOff: 0, small: [] });
  const scrolled = await page.evaluate(() => [
    document.documentElement.scrollWidth,
    document.documentElement.scrollHeight,
  ]);
  expect(scrolled).toEqual([width, height]);
}

/** Gives the window each of these sizes in turn, and checks the screen there. */
export async function expectTidyAt(player, ...sizes) {
  for (const size of sizes) {
    await player.page.setViewportSize(viewportOf(size));
    await expectTidyScreen(player);
  }
}

export async function expectTidyForEitherHand(player, size) {
  await player.page.setViewportSize(viewportOf(size));
  await player.open(DEAL);
  await expectTidyScreen(player);
  await expectPictureOfPosition(player);
  await player.open(TALL[2]);
  await expectTidyScreen(player);

  const undoAt = await player.pointOf(player.button('Undo'));
  await player.set('Left-handed layout', true);
  await expectTidyScreen(player);
  expect((await player.pointOf(player.button('Undo'))).x).toBeLessThan(undoAt.x);
}
