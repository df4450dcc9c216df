import { boxesOf } from './support/pixels';
import { expect, test } from './support/test';

test('a tap on the clock, or P, pauses the game and hides the cards', async ({ player, page }) => {
  await player.open('?seed=4&variant=yukon');
  await player.tapOn(page.locator('[data-time]'));
  await expect(player.dialog('Paused')).toBeVisible();
  await expect(page.locator('canvas').first()).toBeHidden();
  await expect(player.card('5S')).toBeHidden();
  await page.keyboard.press('p');
  await expect(player.card('5S')).toBeVisible();
  await page.keyboard.press('p');
  await player.press('Resume');
  await expect(page.locator('canvas').first()).toBeVisible();
});

test('arrow keys follow the picture, and the cursor stays with the card that was moved', async ({ player, page }) => {
  await player.open('?seed=3&variant=klondike');
  const after = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return page.evaluate(() => document.activeElement.closest('[data-pile]').dataset.pile);
  };
  expect(await after('1', 'ArrowUp')).toBe('S');
  expect(await after('ArrowRight')).toBe('W');
  expect(await after('ArrowRight')).toBe('FC');
  expect(await after('ArrowDown')).toBe('4');
  expect(await after('7', 'ArrowUp')).toBe('FD');
  expect(await after('6', 'Enter', '1', 'Enter')).toBe('1');
  await expect(player.card('7C')).toBeFocused();
});

test('no card moves when a message times out', async ({ player, page }) => {
  await page.clock.install();
  await page.setViewportSize({ width: 568, height: 320 });
  await player.open('?seed=4&variant=yukon');
  const cards = () => boxesOf(page.locator('[data-card]'));
  await player.drag('5S-1');
  await player.press('New game');
  await expect(player.line).toContainText('is saved');
  await page.clock.runFor(2000);
  const before = await cards();
  await page.clock.runFor(15_000);
  await expect(player.line).not.toContainText('is saved');
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  expect(await cards()).toEqual(before);
});
