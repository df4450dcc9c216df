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
  await expect(list.locator('option')).toHaveText(['Klondike (draw one)', 'Klondike (draw three)']);
  await list.selectOption('klondike');
  await player.expectMoves(0);
  await player.reload();
  await player.press('Statistics');
  await expect(page.locator('[data-variant="klondike-3"] [data-stat]:visible')).toHaveText(['1', '0', '0', '–']);
  await player.press('Close');
  await player.press('More games');
  await expect(player.dialog('More games')).toContainText(/Hints alone win \d+%\. You won 0 of 1\./);
  await player.press('Resume Klondike (draw three)');
  await expect.poll(() => player.piles()).toEqual(left);
});

test('More games shows the rules before a deal, and deals a grade', async ({ player, page }) => {
  await player.open({ variant: 'yukon', seed: '1' });
  await player.press('More games');
  await player.press('Rules of FreeCell');
  await expect(player.dialog('FreeCell rules')).toContainText('cell');
  await player.press('Back');
  expect(dealOnTable(page).variant).toBe('yukon');
  await player.press('Rules of FreeCell');
  await player.press('Play');
  await expect(page.locator('dialog')).toHaveCount(0);
  await expect.poll(() => dealOnTable(page).variant).toBe('freecell');
  await player.press('Enter deal number');
  await expect(player.dialog('Enter deal number')).toContainText('Microsoft');
  await player.press('Close');

  await player.press('More games');
  await player.press('Easy deal of Yukon');
  await expect.poll(() => dealOnTable(page).variant).toBe('yukon');
  await expect(page.locator('.status')).toContainText('Easy');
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
