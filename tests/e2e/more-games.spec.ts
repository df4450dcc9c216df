import { VARIANT_IDS } from '../../src/variants';
import { dealOnTable } from './support/coached-games';
import { expect, test } from './support/test';
import { installClock } from './support/time';

test('More games deals a game by touch with the server stopped, then shows its record and resumes it', async ({
  player,
  page,
}) => {
  await player.open();
  await player.goOffline();
  await player.press('More games');
  await expect(player.dialog('More games').getByRole('heading', { level: 3 })).toHaveText([
    ...['Klondike', 'FreeCell', 'Spider', 'Scorpion', 'Canfield', 'Forty Thieves', 'Yukon'],
  ]);
  await player.tapOn(player.button('Play Klondike (draw three)'));
  await expect.poll(() => dealOnTable(page).variant).toBe('klondike-3');
  await player.drag('S');
  await player.expectMoves(1);
  const left = await player.piles();

  await player.press('Menu');
  const list = page.getByLabel('Variant');
  expect(await list.locator('optgroup option').evaluateAll((all) => all.map(({ value }) => value))).toEqual(
    VARIANT_IDS,
  );
  await list.selectOption('spider');
  await player.expectMoves(0);
  await player.reload();
  await player.press('Statistics');
  await expect(page.locator('[data-variant="klondike-3"] [data-stat]:visible')).toHaveText(['1', '0', '0', '–']);
  await player.press('Close');
  await player.press('More games');
  await expect(player.dialog('More games')).toContainText(/(Easy|Medium|Hard) · won 0 of 1/);
  await player.press('Resume Klondike (draw three)');
  await expect.poll(() => player.piles()).toEqual(left);
});

test('the clock waits behind a dialog', async ({ player, page }) => {
  await installClock(page);
  await player.open({ variant: 'klondike', seed: '1' });
  await player.drag('S');
  await player.press('Menu');
  await expect(player.dialog('Menu')).toBeVisible();
  await page.clock.fastForward('10:00');
  await player.press('Close');
  await expect(page.locator('dialog')).toHaveCount(0);
  await page.clock.fastForward('20:00');
  await expect(page.locator('[data-time]')).toHaveText(/^2[0-4]:/);
});
