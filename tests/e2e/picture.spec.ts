import { countFrames } from './support/frames';
import {
  boxesOf,
  expectOutline,
  expectPictureOfPosition,
  isHintGold,
  isPaper,
  isTargetGreen,
  photograph,
} from './support/pixels';
import { DEAL, NEARLY_WON } from './support/saved-games';
import { expect, test } from './support/test';
import { holdTime } from './support/time';

test.use({ reducedMotion: 'no-preference' });

test('a touch skips the celebration, and presses nothing in the dialog that follows', async ({ player, page }) => {
  // With time standing still, only the touch can end it.
  await holdTime(page);
  await player.open(NEARLY_WON);
  await player.press('Auto-finish');
  await expect(player.dialog('You won')).toBeHidden();
  await player.tapAt({ x: 160, y: 470 });
  await expect(player.dialog('You won')).toBeVisible();
  await expect(page).toHaveURL(/seed=4&/);
});

for (const [index, win] of ['cascade', 'pinwheel', 'fireworks'].entries()) {
  test(`a win is celebrated by the ${win}, and then the dialog opens`, async ({ player, page }) => {
    const pass = await holdTime(page);
    await page.addInitScript(`Math.random = () => ${(index + 0.5) / 3}`);
    await player.open(NEARLY_WON);
    const celebration = page.waitForResponse(/celebration/);
    await player.press('Auto-finish');
    await (await celebration).finished();
    const paper = async () => (await photograph(page)).shareOf({ x: 20, y: 240, width: 280, height: 180 }, isPaper);
    await pass(3000);
    await expect.poll(paper).toBe(0);
    await pass(3400);
    await expect.poll(paper).toBeGreaterThan(0.1);
    await expect(player.dialog('You won')).toBeHidden();
    await pass(2000);
    await expect(player.dialog('You won')).toBeVisible();
    await expect(page.locator('canvas')).toHaveCount(1);
  });
}

test('a hint sends a ghost to its target and then rests; with reduced motion an arrow points', async ({
  player,
  page,
}) => {
  const pass = await holdTime(page);
  const framesDuring = await countFrames(page);
  await player.open(DEAL);
  await pass(3000);
  await player.press('Hint');
  await expectOutline(player.card('AD'), isHintGold);
  const [{ x, y, width, height }] = await boxesOf(player.pile('FD'));
  const onFoundation = async (colour) =>
    (await photograph(page)).shareOf({ x: x + 4, y: y + 4, width: width - 8, height: height - 8 }, colour);
  const isReddish = ([red, green]) => red > green + 80;
  expect(await onFoundation(isReddish)).toBe(0);
  await pass(780);
  await expect.poll(() => onFoundation(isReddish)).toBeGreaterThan(0.1);
  await pass(3000);
  await expect.poll(() => framesDuring(() => page.waitForTimeout(200))).toBe(0);
  expect([await onFoundation(isReddish), await onFoundation(isHintGold)]).toEqual([0, 0]);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.reload();
  await player.press('Hint');
  await expect.poll(() => onFoundation(isHintGold)).toBeGreaterThan(0.01);
});

test('with no WebGL the game plays on the Canvas renderer', async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.open(DEAL);
  expect(await page.locator('canvas').evaluate((canvas) => canvas.getContext('2d') !== null)).toBe(true);
  await expectPictureOfPosition(player);

  await player.lift(...(await player.endsOf('5S-1')));
  await expectOutline(player.card('6H'), isTargetGreen);
  await player.touch('touchEnd');
  await player.expectIn(1, '5S');
  await expectPictureOfPosition(player);
});
