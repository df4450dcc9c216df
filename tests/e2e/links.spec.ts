import { reached } from '../fixtures/load';
import { BAD_LINKS, MOVE_SPELLINGS, SPELLINGS } from '../platform/link-table';
import { WITHOUT_WEBGL } from './support/launch';
import { DEAL, expectGameAt, expectRecentGames, playLine, positionAfter, startGame } from './support/saved-games';
import { expect, test } from './support/test';

test.use(WITHOUT_WEBGL);

const CLEAN = '?seed=4&variant=yukon';

test('every spelling of a link opens its deal, and the address bar shows the clean one', async ({
  player,
  page,
  site,
}) => {
  for (const [query, seed, variant] of SPELLINGS) {
    await test.step(query, async () => {
      await page.goto('about:blank');
      await player.open(query);
      await player.expectPosition(reached({ seed, variant }));
      await expect(page).toHaveURL(`${site.url}?seed=${seed}&variant=${variant}`);
      await expect(page.getByRole('alert')).toHaveCount(0);
    });
  }
});

test('every spelling of the moves opens the position, with no auto-move, and Undo walks back', async ({ player }) => {
  for (const moves of MOVE_SPELLINGS) {
    await player.open(`?seed=4&moves=${moves}`);
    await expectGameAt(player, 6);
  }
  await player.press('Undo');
  await expectGameAt(player, 5);
});

test('every bad link gets its message as plain text, and the saved game resumes', async ({ player, page, site }) => {
  await startGame(player, 2);
  for (const [query, cause] of BAD_LINKS) {
    await test.step(query.slice(0, 40), async () => {
      await player.open(query);
      await expect(page.getByRole('alert')).toHaveText(cause);
      await expectGameAt(player, 2);
      await expect(page).toHaveURL(site.url + CLEAN);
    });
  }
  await expectRecentGames(player, 1);
});

test('a bad link on a first visit starts a new deal', async ({ player, page }) => {
  await player.open('?seed=abc');
  await expect(page.getByRole('alert')).toContainText('“abc” is not a deal number');
  await expect(page).toHaveURL(/\?seed=\d{1,9}&variant=yukon$/);
});

test('a link with no deal resumes the saved game, unless it names another variant', async ({ player, page }) => {
  await startGame(player, 2);
  for (const query of ['', '?variant=yukon']) {
    await player.open(query);
    await expectGameAt(player, 2);
  }
  await player.open('?variant=Roslin');
  await expect(page).toHaveURL(/variant=roslin$/);
  const roslin = page.url();
  await player.open('');
  await expect(page).toHaveURL(roslin);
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

test('a link with moves is a game of its own, also after a reload', async ({ player }) => {
  await startGame(player, 1);
  await player.open(`${CLEAN}&moves=AD-F.5S-1.JH-6`);
  await player.reload();
  await playLine(player, 3, 4);
  await player.reload();
  await expectGameAt(player, 4);

  await player.open('?seed=4');
  await expectGameAt(player, 1);
});

test('a link of 5,000 moves opens, and reloads', async ({ player }) => {
  const toAndFro = Array(2499).fill(['3H-1', '3H-4']).flat();
  await player.open({ ...DEAL, moves: ['AD-F', '5S-1', ...toAndFro] });
  await player.drag('JH-6');
  await player.expectMoves(5001);
  await player.reload();
  await player.expectMoves(5001);
  await player.expectPosition(positionAfter(3));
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
  await enter(' #1,234 ');
  await expect(page).toHaveURL(`${site.url}?seed=1234&variant=russian`);

  await player.press('Enter deal number');
  await enter('https://example.test/?Seed=4&amp;moves=ad-f).');
  await expectGameAt(player, 1);
});
