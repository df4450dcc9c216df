import { boxesOf } from './support/pixels';
import { DEAL } from './support/saved-games';
import { expectTidyForEitherHand, expectTidyScreen, TALL, viewportOf } from './support/screens';
import { expect, test } from './support/test';

for (const size of ['320x568', '568x320', '1280x800']) {
  test(`at ${size} nothing overlaps or scrolls, for either hand`, ({ player }) =>
    expectTidyForEitherHand(player, size));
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
