import { execFileSync } from 'node:child_process';
import { NORMAL_BUDGET } from '../../src/game/coach/coach';
import { VARIANT_IDS } from '../../src/variants';
import { reached } from '../fixtures/load';
import { gradeOf, solve } from '../solver/yukon/bound';
import { dealOnTable, HOPELESS, SPOILED, WINNABLE } from './support/coached-games';
import { expect, test } from './support/test';
import { installClock } from './support/time';

test.describe('with the server stopped', () => {
  test.beforeEach(async ({ player }) => {
    await player.open();
    await player.goOffline();
  });

  test('Can I still win? answers in every variant, and says whether it peeks', async ({ player }) => {
    const words = { winnable: 'can still be won', lost: 'can no longer be won', unknown: 'Could not tell' };
    for (const variant of VARIANT_IDS) {
      const ask = ['solve', '--variant', variant, '--seed', WINNABLE.seed, '--nodes', String(NORMAL_BUDGET)];
      const [verdict] = /^\w+/.exec(execFileSync(process.execPath, ['.cli/main.js', ...ask], { encoding: 'utf8' }));
      await player.open({ ...WINNABLE, variant });
      await expect(player.coach).toBeHidden();
      await player.press('Can I still win?');
      await expect(player.coach).toContainText(words[verdict], { timeout: 90_000 });
      await expect(player.coach).toContainText(
        variant === 'freecell' ? 'No card is hidden' : 'looks at the hidden cards',
      );
    }
  });

  test('a Russian deal that was lost from the start leads to winnable ones', async ({ player, page }) => {
    await player.open(HOPELESS);
    await expect(player.dialog('No more moves')).toBeVisible();
    await player.press('Where did I lose it?');
    await expect(player.coach).toContainText('This deal could not be won');
    await player.button('Deal only winnable games').click();
    await expect(page).not.toHaveURL(/seed=1&/);
    expect(dealOnTable(page).variant).toBe('russian');
    expect(solve(reached(dealOnTable(page)), { nodes: NORMAL_BUDGET }).verdict).toBe('winnable');
  });

  test('Easy, Medium and Hard deal ordinary numbers of that grade, proved winnable', async ({ player, page }) => {
    for (const grade of ['Easy', 'Medium', 'Hard']) {
      await player.set('Deals', grade);
      const before = page.url();
      await player.press('New game');
      await expect.poll(() => page.url()).not.toBe(before);
      expect(await player.line.textContent()).not.toContain('unavailable');
      const start = reached(dealOnTable(page));
      expect([gradeOf(start), solve(start, { nodes: NORMAL_BUDGET }).verdict]).toEqual([
        grade.toLowerCase(),
        'winnable',
      ]);
    }
  });

  test('a pasted link that names only a variant follows the Deals setting', async ({ player, page }) => {
    await player.set('Deals', 'Easy');
    await player.press('Enter deal number');
    await page.getByLabel('Deal number or link').fill('https://example.test/?variant=russian');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(/variant=russian$/);
    const start = reached(dealOnTable(page));
    expect([gradeOf(start), solve(start, { nodes: NORMAL_BUDGET }).verdict]).toEqual(['easy', 'winnable']);
  });

  test('Show me how pauses, steps, and plays to a win that sets no record', async ({ player, page }) => {
    const moves = async () => Number(await page.locator('[data-moves]').textContent());
    await installClock(page);
    await player.open(WINNABLE);
    await player.press('Can I still win?');
    await player.button('Show me how').click();
    await player.button('Pause').click();
    const paused = await moves();
    await player.press('Step forward');
    await player.press('Step forward');
    await player.press('Step back');
    await page.clock.runFor(3000);
    await player.expectMoves(paused + 1);

    await page.getByRole('combobox', { name: 'Speed' }).selectOption('Fast');
    await player.press('Play');
    await expect(player.dialog('You won')).toContainText('with help', { timeout: 90_000 });
    await player.press('Close');
    await player.set('Winnable indicator', true);
    await expect(page.locator('.indicator')).toBeHidden();
    await player.press('Review');
    await expect(player.button('Try again from here')).toBeDisabled();
    await player.press('Step back');
    await expect(player.button('Try again from here')).toBeEnabled();
    await player.press('Statistics');
    await expect(page.locator('[data-stat]:visible')).toHaveText(['1', '1', '100', '–', '1/1', /\d:\d\d/, '1']);
  });

  test('Statistics tells luck from skill, offers another try, and resets when confirmed', async ({ player, page }) => {
    const figure = (variant, name) => page.locator(`[data-variant="${variant}"] [data-stat="${name}"]`);
    for (const deal of [HOPELESS, SPOILED]) {
      await player.open({ ...deal, moves: [] });
      await player.drag(deal.moves[0]);
      await player.expectMoves(1);
    }
    await player.press('New game');
    await player.press('Statistics');
    await expect(figure('yukon', 'won-of-winnable')).toHaveText('0/1');
    await expect(page.getByRole('img', { name: 'Oldest first: lost, but winnable' })).toBeVisible();
    await expect(figure('russian', 'played')).toHaveText('1');
    await expect(player.dialog('Statistics')).not.toContainText('0/0');
    await player.press('Try Yukon #65 again');
    await player.expectPosition(reached({ ...SPOILED, moves: [] }));

    await player.press('Statistics');
    await player.button('Reset statistics').click();
    await player.press('Cancel');
    await expect(figure('russian', 'played')).toHaveText('1');
    await player.press('Reset statistics');
    await player.press('Reset');
    await expect(figure('russian', 'played')).toBeHidden();
  });
});

test.describe('when the worker is slow to start', () => {
  test.use({ serviceWorkers: 'block' });

  test('a player who does not wait for a proved deal is told that this one is not', async ({ player, page }) => {
    await player.open(WINNABLE);
    await player.set('Deals', 'Winnable');
    const held = [];
    await page.context().route('**/worker-*.js', (route) => held.push(route));
    await player.open('?variant=russian');
    await player.button('Cancel').click();
    await expect(player.line).toContainText('This deal is not proved winnable.');

    const stopgap = page.url();
    await expect.poll(() => held.length).toBe(1);
    await held[0].continue();
    await player.press('Find one that is');
    await expect(page).not.toHaveURL(stopgap);
    expect(solve(reached(dealOnTable(page)), { nodes: NORMAL_BUDGET }).verdict).toBe('winnable');
  });
});

test('No more moves is told once, though Hint comes to it before the table has settled', async ({ player, page }) => {
  await installClock(page);
  await player.open(WINNABLE);
  await player.press('Enter deal number');
  await page.getByLabel('Deal number or link').fill('Canfield #3');
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.keyboard.press('Enter');
  await expect(player.pile('R')).toBeAttached();
  await page.keyboard.press('h');
  await expect(player.dialog('No more moves')).toContainText('Going round the stock does not help.');
  await expect(player.button('Restart this deal')).toHaveCount(0);
  await page.clock.runFor(1000);
  await player.press('Where did I lose it?');
  await expect(player.coach).toContainText('This deal could not be won');
  await page.clock.runFor(1000);
  await expect(player.dialog('No more moves')).toHaveCount(0);
});
