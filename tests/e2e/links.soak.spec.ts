import { reached } from '../fixtures/load';
import { BAD_LINKS, MOVE_SPELLINGS, SPELLINGS } from '../links/link-table';
import { DEAL, expectGameAt, expectRecentGames, playLine, positionAfter, startGame } from './support/saved-games';
import { expect, test } from './support/test';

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
      await expect(page).toHaveURL(`${site.url}?seed=4&variant=yukon`);
    });
  }
  await expectRecentGames(player, 1);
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

test('a link with moves is a game of its own, also after a reload', async ({ player }) => {
  await startGame(player, 1);
  await player.open({ ...DEAL, moves: ['AD-F', '5S-1', 'JH-6'] });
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
