import { WITH_WEBGL } from './support/launch';
import { expectPictureOfPosition } from './support/pixels';
import { DEAL } from './support/saved-games';
import { test } from './support/test';

test.use(WITH_WEBGL);

for (const comesBack of [true, false]) {
  test(`a lost WebGL context that is ${comesBack ? '' : 'never '}restored comes back to a full board`, async ({
    player,
    page,
  }) => {
    await player.open(DEAL);
    await expectPictureOfPosition(player);
    await page.locator('canvas').evaluate(async (canvas, restore) => {
      const losing = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      losing.loseContext();
      await new Promise((resolve) => canvas.addEventListener('webglcontextlost', () => setTimeout(resolve)));
      if (restore) losing.restoreContext();
    }, comesBack);
    await expectPictureOfPosition(player);

    await player.drag('5S-1');
    await player.expectIn(1, '5S');
    await expectPictureOfPosition(player);
  });
}
