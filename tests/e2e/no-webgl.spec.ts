import { WITHOUT_WEBGL } from './support/launch';
import { expectOutline, expectPictureOfPosition, isTargetGreen } from './support/pixels';
import { expect, test } from './support/test';

test.use(WITHOUT_WEBGL);

test('with no WebGL the game plays on the Canvas renderer', async ({ player, page }) => {
  await player.open({ variant: 'yukon', seed: '4' });
  expect(await page.locator('canvas').evaluate((canvas) => canvas.getContext('2d') !== null)).toBe(true);
  await expectPictureOfPosition(player);

  await player.lift(...(await player.endsOf('5S-1')));
  await expectOutline(player.card('6H'), isTargetGreen);
  await player.touch('touchEnd');
  await player.expectIn(1, '5S');
  await expectPictureOfPosition(player);
});
