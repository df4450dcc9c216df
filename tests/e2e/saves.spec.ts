import { mersenneTwister } from '../../src/engine/mersenne-twister';
import { WINNING_LINE } from '../platform/winning-line';
import { launchWithProfile, WITHOUT_WEBGL } from './support/launch';
import {
  DEAL,
  expectGameAt,
  expectYukonTally,
  MOVES_TO_FINISH,
  openSecondTab,
  playLine,
  startGame,
} from './support/saved-games';
import { expect, test } from './support/test';

test.use(WITHOUT_WEBGL);

async function secondsOnClock(page) {
  const [minutes, seconds] = (await page.locator('[data-time]').textContent()).split(':').map(Number);
  return minutes * 60 + seconds;
}

test('a reload keeps the undo and redo history, the clock and the settings', async ({ player, page }) => {
  await startGame(player, 4);
  await player.press('Undo');
  await expect.poll(() => secondsOnClock(page)).toBeGreaterThanOrEqual(4);
  const before = await secondsOnClock(page);
  await player.reload();

  expect(await secondsOnClock(page)).toBeGreaterThanOrEqual(before);
  await expectGameAt(player, 3);
  await player.press('Redo');
  await expectGameAt(player, 4);
  for (let count = 0; count < 4; count++) await player.press('Undo');
  await expectGameAt(player, 0);
  await expectYukonTally(player, 1, 0);
  await player.press('Settings');
  await expect(page.getByLabel('Auto-move to foundations')).toHaveValue('off');
});

test('the clock stands still while the page is closed, whatever the system time does', async ({ player, page }) => {
  await startGame(player, 1);
  await page.goto('about:blank');
  await page.clock.setSystemTime(Date.now() + 3_600_000);
  await player.open();
  await expectGameAt(player, 1);
  expect(await secondsOnClock(page)).toBeLessThan(600);
});

test('killed at 100 random moments, it loses at most the turn in flight, and counts each win once', async ({
  player,
}) => {
  test.setTimeout(900_000);
  const word = mersenneTwister([1]);
  const below = (limit) => word() % limit;
  await startGame(player, 0);
  await player.page.close();

  let [inFlight, wins] = [0, 0];
  for (let kills = 0; kills <= 100; kills++) {
    const tab = await openSecondTab(player, DEAL);
    const count = Number(await tab.page.locator('[data-moves]').textContent());
    // A finished game is not resumed: its link deals it anew.
    if (inFlight > MOVES_TO_FINISH && count === 0) await expectYukonTally(tab, ++wins, wins);
    else expect([inFlight - 1, inFlight]).toContain(count);
    await expectGameAt(tab, count);
    if (kills === 100) {
      await expectYukonTally(tab, wins + Math.sign(count), wins);
      break;
    }

    inFlight = Math.min(count + 1 + below(6), MOVES_TO_FINISH + 1);
    await playLine(tab, count, inFlight - 1);
    const isFinishing = inFlight > MOVES_TO_FINISH;
    const cdp = await tab.page.context().newCDPSession(tab.page);
    if (isFinishing) await tab.touch('touchStart', [await tab.pointOf(tab.button('Auto-finish'))]);
    else await tab.lift(...(await tab.endsOf(WINNING_LINE[inFlight - 1])));

    // Neither of these is awaited: the page may die before it answers.
    tab.touch('touchEnd').catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, below(isFinishing ? 600 : 120)));
    const death = tab.page.waitForEvent('crash');
    cdp.send('Page.crash').catch(() => {});
    await death;
    await tab.page.close();
  }
  expect(wins).toBeGreaterThanOrEqual(4);
});

test('the game and its count survive the death of the whole browser', async ({ site }) => {
  const before = await launchWithProfile(site);
  await startGame(before, 2);
  await before.page.waitForTimeout(1000);
  await playLine(before, 2, 3);
  const context = before.page.context();
  const death = context.waitForEvent('close');
  (await context.newCDPSession(before.page)).send('Browser.crash').catch(() => {});
  await death;

  const after = await launchWithProfile(site);
  await after.open();
  await expect(after.page.locator('[data-moves]')).toHaveText(/^[23]$/);
  await expectYukonTally(after, 1, 0);
  await after.page.context().close();
});

test('persistent storage is asked for after some play, not on arrival', async ({ player, page }) => {
  await page.addInitScript(() => {
    const { persist } = StorageManager.prototype;
    window.requests = 0;
    StorageManager.prototype.persist = function () {
      window.requests++;
      return persist.call(this);
    };
  });
  await startGame(player, 1);
  expect(await page.evaluate('requests')).toBe(0);
  await playLine(player, 1, 7);
  expect(await page.evaluate('requests')).toBe(1);
});
