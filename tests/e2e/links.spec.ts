import { MOVE_SPELLINGS } from '../links/link-table';
import { DEAL, expectGameAt, startGame } from './support/saved-games';
import { expect, test } from './support/test';

test('a bad link on a first visit starts a new deal', async ({ player, page }) => {
  await player.open('?seed=abc');
  await expect(page.getByRole('alert')).toContainText('“abc” is not a deal number');
  await expect(page).toHaveURL(/\?seed=\d{1,9}&variant=yukon$/);
});

test('a reload keeps an Undo in a game from a link, and leaving it unplayed promises no save', async ({ player }) => {
  await player.open(`?seed=4&moves=${MOVE_SPELLINGS[0]}`);
  await player.press('Undo');
  await player.reload();
  await expectGameAt(player, 5);
  await player.press('New game');
  await player.expectMoves(0);
  await expect(player.button('Back to it')).toBeHidden();
});

test('after a link with moves, that deal’s own link opens the deal', async ({ player }) => {
  await player.open(`?seed=4&moves=${MOVE_SPELLINGS[0]}`);
  await player.press('Undo');
  await player.open(DEAL);
  await expectGameAt(player, 0);
});

test('the way back outlasts further new games and a restart', async ({ player }) => {
  await startGame(player, 2);
  for (const control of ['New game', 'New game', 'Restart this deal', 'Back to it']) await player.press(control);
  await expectGameAt(player, 2);
});

test('a link to another deal offers the way back, and the first deal’s link resumes it', async ({ player }) => {
  await startGame(player, 2);
  await player.open('?seed=5');
  await player.expectMoves(0);
  await player.press('Back to it');
  await expectGameAt(player, 2);

  await player.press('New game');
  await player.open(DEAL);
  await expectGameAt(player, 2);
});

test('Enter deal number takes the same spellings, and a pasted link', async ({ player, page, site }) => {
  const enter = async (text) => {
    await page.getByLabel('Deal number or link').fill(text);
    await page.keyboard.press('Enter');
  };
  await player.open('?variant=russian');
  await player.press('Enter deal number');
  await enter('1.5');
  await expect(page.getByRole('alert')).toContainText('“1.5” is not a deal number');
  await enter('Can you win this one? [https://example.org/?seed=7&variant=Free%20Cell] good luck');
  await expect(page).toHaveURL(`${site.url}?seed=7&variant=freecell`);

  await player.press('Enter deal number');
  await enter('Russian #1,234');
  await expect(page).toHaveURL(`${site.url}?seed=1234&variant=russian`);

  await player.press('Enter deal number');
  await enter('https://example.test/?Seed=4&amp;moves=ad-f).');
  await expectGameAt(player, 1);
});
