import { loadFixture } from '../fixtures/load';
import { SPOILED } from './support/coached-games';
import { putFinger, quickTaps, shifted, wobblyTap } from './support/fingers';
import { DEAL, NEARLY_WON } from './support/saved-games';
import { expect, test } from './support/test';
import { installClock } from './support/time';

test('a double tap on Where did I lose it? does not try again, and the review’s steps repeat', async ({ player }) => {
  await player.open({ ...SPOILED, moves: SPOILED.moves.slice(0, 9) });
  await player.press('Can I still win?');
  const point = await player.pointOf(player.button('Where did I lose it?'));
  player.pause();
  const start = player.now();
  await (await putFinger(player, point, start)).lift();
  await player.button('Try again from here').waitFor();
  await (await putFinger(player, point, start + 0.3)).lift();
  await player.press('Close coach');
  await player.expectMoves(9);

  await player.press('Review');
  await quickTaps(player, await player.pointOf(player.button('Step back')), { count: 3, apart: 3 });
  await player.expectMoves(6);
});

test('beside a resting finger, the review’s slider slides and a dialog’s buttons take wobbly taps', async ({
  player,
  page,
}) => {
  await player.open({ ...SPOILED, moves: SPOILED.moves.slice(0, 9) });
  await player.press('Review');
  const slider = await page.getByRole('slider').boundingBox();
  await putFinger(player, { x: 20, y: 30 });
  player.pause();
  const finger = await putFinger(player, shifted(slider, slider.width - 10, slider.height / 2));
  await finger.moveTo(shifted(slider, 2, slider.height / 2));
  await finger.lift();
  await player.expectMoves(0);

  for (const name of ['Menu', 'Statistics', 'Close']) {
    await wobblyTap(player, await player.pointOf(player.button(name)), 12, -14);
  }
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await page.evaluate('visualViewport.scale')).toBe(1);
});

test('a finger that scrolls a dialog from a control does not press it', async ({ player, page }) => {
  await player.open(DEAL);
  await player.press('Settings');
  const box = page.getByLabel('Card finder');
  await box.scrollIntoViewIfNeeded();
  const [body, start] = [page.locator('dialog .body'), await player.pointOf(box)];
  const before = await body.evaluate(({ scrollTop }) => scrollTop);
  // By the real clock: the browser places a scroll by its events' times, and the player's run ahead.
  const finger = await putFinger(player, start, Date.now() / 1000);
  await finger.moveTo(shifted(start, 0, -80), 10);
  await finger.lift();
  await expect.poll(() => body.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(before);
  await expect(box).toBeChecked();
});

test('You won and No more moves wait for an open dialog, and are dropped if the game has gone', async ({
  player,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await installClock(page);
  const overMenu = async (control) => {
    await player.button(control).waitFor();
    await page.clock.pauseAt((await page.evaluate('Date.now()')) + 60_000);
    await player.tapOn(player.button(control));
    await player.tapOn(player.button('Menu'));
    await player.dialog('Menu').waitFor();
    await page.clock.fastForward(60_000);
    await page.clock.fastForward(60_000);
    await page.clock.resume();
    await expect(page.getByRole('dialog')).toHaveCount(1);
  };
  await player.open(NEARLY_WON);
  await overMenu('Auto-finish');
  await player.press('Close');
  await expect(player.dialog('You won')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.keyboard.press('u');
  await overMenu('Auto-finish');
  await player.press('Restart this deal');
  await player.expectMoves(0);
  await expect(page.locator('dialog')).toHaveCount(0);

  await player.open(loadFixture('dead-ends').find(({ kind }) => kind === 'no-moves'));
  await player.dialog('No more moves').waitFor();
  await player.press('Undo');
  await overMenu('Redo');
  await page.keyboard.press('Escape');
  await expect(player.dialog('No more moves')).toBeVisible();
});
