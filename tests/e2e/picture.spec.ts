import { expectOutline, expectPictureOfPosition, isTargetGreen, pixelsOfColumn } from './support/pixels';
import { DEAL, NEARLY_WON } from './support/saved-games';
import { expect, test } from './support/test';

test('a touch skips the celebration, and presses nothing in the dialog that follows', async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  // With time standing still, only the touch can end it.
  await page.addInitScript(() => {
    performance.now = () => 1000;
  });
  await player.open(NEARLY_WON);
  await player.press('Auto-finish');
  await expect(player.dialog('You won')).toBeHidden();
  await player.tapAt({ x: 160, y: 470 });
  await expect(player.dialog('You won')).toBeVisible();
  await expect(page).toHaveURL(/seed=4&/);
});

test('the look settings and the system theme each change the picture', async ({ player, page }) => {
  await player.open(DEAL);
  await expectPictureOfPosition(player);
  const seen = [await pixelsOfColumn(player, 7)];
  const changes = [
    () => player.set('Four-colour deck', true),
    () => player.set('Card back', 'Ember'),
    () => player.set('Table', 'Lake'),
    () => page.emulateMedia({ colorScheme: 'dark' }),
  ];
  for (const change of changes) {
    await change();
    await expect.poll(async () => seen.includes(await pixelsOfColumn(player, 7))).toBe(false);
    seen.push(await pixelsOfColumn(player, 7));
  }
});

test('with no WebGL the game plays on the Canvas renderer', async ({ player, page }) => {
  await player.open(DEAL);
  expect(await page.locator('canvas').evaluate((canvas) => canvas.getContext('2d') !== null)).toBe(true);
  await expectPictureOfPosition(player);

  await player.lift(...(await player.endsOf('5S-1')));
  await expectOutline(player.card('6H'), isTargetGreen);
  await player.touch('touchEnd');
  await player.expectIn(1, '5S');
  await expectPictureOfPosition(player);
});
