import { DEAL } from './support/saved-games';
import { expect, test } from './support/test';

test('pressing N again and again deals and deals, and the address bar catches up', async ({ player, page }) => {
  await player.open(DEAL);
  for (let repeat = 0; repeat < 120; repeat++) await page.keyboard.press('n');
  const seed = (await page.locator('.seed').textContent()).slice(1);
  await expect(page).toHaveURL(new RegExp(`seed=${seed}&`));
});
