import { formatMove } from '../../src/engine/notation';
import { legalMoves } from '../../src/engine/rules';
import { after, loadFixture, reached } from '../fixtures/load';
import { boxesOf, expectPictureOfPosition } from './support/pixels';
import { expect, test } from './support/test';

const DEAL = { variant: 'yukon', seed: '4' };
const TALL = loadFixture('tall-columns');
const SIZES = ['320x568', '375x667', '390x844', '568x320', '844x390', '768x1024', '1280x800', '2560x1440'];

test.use({ reducedMotion: 'reduce' });

function viewportOf(size) {
  const [width, height] = size.split('x').map(Number);
  return { width, height };
}

function overlap(a, b) {
  return Math.min(a.right, b.right) - Math.max(a.x, b.x) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.y, b.y) > 1;
}

async function expectTidyScreen({ page }, inset = { top: 0, right: 0, bottom: 0, left: 0 }) {
  const { width, height } = page.viewportSize();
  const faults = async () => {
    const controls = await boxesOf(page.locator('.toolbar button:visible, .handles button:visible'));
    const parts = [...controls, ...(await boxesOf(page.locator('[data-card], .status p:visible')))];
    const isInside = ({ x, y, right, bottom }) =>
      x >= inset.left && y >= inset.top && right <= width - inset.right + 0.5 && bottom <= height - inset.bottom + 0.5;
    return {
      outside: parts.filter((part) => !isInside(part)),
      overlapping: parts.filter((part, index) => parts.slice(0, index).some((other) => overlap(part, other))),
      small: controls.filter((control) => Math.min(control.width, control.height) < 44),
    };
  };
  await expect.poll(faults).toEqual({ outside: [], overlapping: [], small: [] });
  const scrolled = await page.evaluate(() => [
    document.documentElement.scrollWidth,
    document.documentElement.scrollHeight,
  ]);
  expect(scrolled).toEqual([width, height]);
}

for (const size of SIZES) {
  test(`at ${size} nothing overlaps or scrolls, for either hand`, async ({ player, page }) => {
    await page.setViewportSize(viewportOf(size));
    await player.open(DEAL);
    await expectTidyScreen(player);
    await expectPictureOfPosition(player);
    await player.open(TALL[2]);
    await expectTidyScreen(player);

    const undoAt = await player.pointOf(player.button('Undo'));
    await player.set('Left-handed layout', true);
    await expectTidyScreen(player);
    expect((await player.pointOf(player.button('Undo'))).x).toBeLessThan(undoAt.x);
  });
}

for (const [size, insets] of [
  ['390x844', { top: 47, right: 0, bottom: 34, left: 0 }],
  ['844x390', { top: 0, right: 47, bottom: 21, left: 47 }],
]) {
  test(`at ${size} everything keeps clear of the notch and the home bar`, async ({ player, page }) => {
    await page.setViewportSize(viewportOf(size));
    await (await page.context().newCDPSession(page)).send('Emulation.setSafeAreaInsetsOverride', { insets });
    await player.open(TALL[2]);
    await expectTidyScreen(player, insets);
  });
}

test('at 320×568 cards are 42 px wide, a fresh deal shows 26 px of each, and a long column 14', async ({ player }) => {
  const least = async (side) =>
    Math.min(...(await boxesOf(player.page.locator('[data-card]'))).map((box) => box[side]));
  await player.open(DEAL);
  expect(await least('width')).toBeGreaterThanOrEqual(42);
  expect(await least('height')).toBeGreaterThanOrEqual(26);
  await player.open(TALL[0]);
  expect(await least('height')).toBeGreaterThanOrEqual(14);
});

for (const size of ['320x568', '568x320']) {
  for (const tall of TALL) {
    test(`at ${size} a thumb picks the top, middle and bottom of ${tall.tallest} cards`, async ({ player, page }) => {
      const position = reached(tall);
      const column = position.columns.findIndex(({ down, up }) => down.length + up.length === tall.tallest);
      const cards = position.columns[column].up;
      const spreader = player.button(`Spread column ${column + 1}`);
      const spread = async () => {
        if (await spreader.isVisible()) await spreader.tap();
        await page.waitForTimeout(300);
        const boxes = await boxesOf(player.pile(column + 1).locator('[data-card]'));
        expect(Math.min(...boxes.map(({ height }) => height))).toBeGreaterThanOrEqual(14);
      };
      await page.setViewportSize(viewportOf(size));
      await player.open(tall);
      await player.set('Auto-move to foundations', 'Off');

      // Few of these cards have a move, so the card finder tells which one the thumb is on.
      for (const card of [cards[0], cards[cards.length >> 1], cards.at(-1)]) {
        await spread();
        await player.touch('touchStart', [await player.pointOf(player.card(card))]);
        await expect(player.line).toHaveText(
          new RegExp(`^${card[0].replace('T', '10')}${'♣♠♥♦'['CSHD'.indexOf(card[1])]} goes`),
        );
        await player.touch('touchEnd');
        if (await spreader.isVisible()) await spreader.tap();
      }

      for (const move of legalMoves(position)
        .filter(({ card }) => cards.includes(card))
        .slice(0, 3)) {
        await spread();
        await player.drag(formatMove(move));
        await player.expectPosition(after(position, [formatMove(move)]));
        await player.press('Undo');
      }
    });
  }
}
