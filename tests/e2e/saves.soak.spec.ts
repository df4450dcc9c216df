import { mersenneTwister } from '../../src/engine/mersenne-twister';
import { WINNING_LINE } from '../platform/winning-line';
import { launchWithProfile } from './support/launch';
import {
  DEAL,
  database,
  expectGameAt,
  expectYukonTally,
  MOVES_TO_FINISH,
  openSecondTab,
  playLine,
  startGame,
} from './support/saved-games';
import { expect, test } from './support/test';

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
  await expect.poll(async () => (await database(before.page)).current?.cursor).toBe(2);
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
