import { LANGUAGES } from '../../src/game/settings';
import { viewportOf } from './support/screens';
import { expect, test } from './support/test';
import { cutOff, tour } from './support/tour';

for (const locale of LANGUAGES.slice(1)) {
  test.describe(() => {
    test.use({ locale, serviceWorkers: 'block' });
    test(`nothing is cut off in ${locale}, upright or on its side`, async ({ player, page }) => {
      await tour(player, async (screen) => {
        for (const size of ['568x320', '320x568']) {
          await page.setViewportSize(viewportOf(size));
          await expect
            .configure({ soft: true })
            .poll(() => cutOff(page), `${screen} at ${size}`)
            .toEqual([]);
        }
      });
    });
  });
}
