import { loadFixture } from '../fixtures/load';
import { boxesOf, isPaper, photograph } from './support/pixels';
import { DEAL } from './support/saved-games';
import { expectTidyAt, expectTidyForEitherHand, expectTidyScreen, TALL, viewportOf } from './support/screens';
import { expect, test } from './support/test';
import { holdTime } from './support/time';

for (const size of ['320x568', '568x320']) {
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

test('a long number, a warning, a message and the coach cover no card, whichever way the phone is held', async ({
  player,
}) => {
  await player.open('?variant=klondike-3&seed=12345678901234567890');
  await player.open('?seed=abc');
  await expect(player.page.locator('.seed')).toHaveText('#12345678901234567890');
  await player.drag('S');
  await player.press('Can I still win?');
  await expect(player.coach).toBeVisible();
  await expectTidyAt(player, '320x568', '568x320', '844x390', '1280x800');
});

test('the round button is explained only while it is there, and not beside a review', async ({ player, page }) => {
  await holdTime(page);
  await page.setViewportSize(viewportOf('320x480'));
  await player.open(TALL[2]);
  await expect(player.line).toContainText('The round button');
  await page.setViewportSize(viewportOf('568x320'));
  await expect(player.line).not.toContainText('The round button');

  await page.setViewportSize(viewportOf('320x568'));
  await player.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await player.open(loadFixture('dead-ends')[1]);
  await player.press('Close');
  await player.press('Review');
  await expect(player.coach).toContainText('lost');
  await expect(player.line).not.toContainText('The round button');
});

test('a spread column hides no card, and on a phone turned sideways needs no button', async ({ player, page }) => {
  const cards = () => boxesOf(page.locator('[data-card]'));
  const thinnest = async () => Math.min(...(await cards()).map(({ height }) => height));
  const spreader = player.button('Spread column 3');
  await page.setViewportSize(viewportOf('320x480'));
  await player.open(TALL[2]);
  expect(await thinnest()).toBeLessThan(14);
  await player.tapOn(spreader);
  await expect.poll(thinnest).toBeGreaterThanOrEqual(16);
  await expectTidyScreen(player);
  await expect(async () => {
    const { shareOf } = await photograph(page);
    expect((await cards()).filter((box) => shareOf(box, isPaper) < 0.1)).toEqual([]);
  }).toPass();

  await expectTidyAt(player, '568x320');
  await expect(spreader).toBeHidden();
  expect(await thinnest()).toBeGreaterThanOrEqual(14);
  await player.touch('touchStart', [await player.pointOf(player.pile(3).locator('[data-card]').first())]);
  await expect(player.line).toContainText('8♠ goes');
  await player.touch('touchEnd');

  await expectTidyAt(player, '320x480');
  await player.tapOn(spreader);
  await expect(spreader).toHaveAttribute('aria-expanded', 'false');
});

test('the table says what the stock and the reserve hold, and names none of their hidden cards', async ({
  player,
  page,
}) => {
  await player.open('?variant=canfield&seed=7');
  await expect(page.locator('.status')).toContainText('Base 3');
  await expect(page.locator('.captions b')).toHaveText(['34', 'Reserve 13']);
  await expect(player.button('Empty clubs foundation, starts with the 3 of clubs')).toBeAttached();
  await player.tapOn(player.button('Draw from the stock, 34 cards left'));
  await expect(player.pile('W')).toHaveAccessibleName(
    'waste: 3 cards; under the top one, King of clubs, then 10 of spades',
  );
  expect(await player.piles()).toMatchObject({ S: [], W: ['6C'], R: ['QS'] });
  for (let draw = 0; draw < 11; draw++) await player.drag('S');
  await expect(player.button('Empty stock: turn the waste over')).toBeAttached();
});

test('settings bring the cards down, mark those that can move, and hide the clock', async ({ player, page }) => {
  await page.setViewportSize(viewportOf('390x844'));
  await player.open(DEAL);
  await player.press('Settings');
  await page.getByLabel('One-handed layout').check();
  await page.getByLabel('Mark cards that can move').check();
  await page.getByLabel('Show the clock').uncheck();
  await player.press('Close');
  expect((await player.pile(1).boundingBox()).y).toBeGreaterThan(844 * 0.4);
  await expect(player.card('5S')).toHaveAccessibleName(/can move$/);
  await expect(page.locator('[data-time]')).toBeHidden();
  await expect(page.locator('[data-time]')).toHaveText(/^\d+:\d\d$/);
  await player.drag('5S-1');
  await player.expectIn(1, '5S');

  const [hint, newGame] = await Promise.all(['Hint', 'New game'].map((name) => player.pointOf(player.button(name))));
  expect(Math.abs(hint.x - newGame.x)).toBeGreaterThan(3 * 44);
});
