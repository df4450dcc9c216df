import { PNG } from 'pngjs';
import { countFrames } from './support/frames';
import { WITH_WEBGL } from './support/launch';
import { expectPictureOfPosition, looksTheSame, pixelsOfColumn } from './support/pixels';
import { DEAL, NEARLY_WON } from './support/saved-games';
import { expect, test } from './support/test';
import { holdTime } from './support/time';

// With no service worker there is no word of offline play, whose coming and going would lay the table out again.
test.use({ ...WITH_WEBGL, serviceWorkers: 'block' });

test('whatever interrupts an animation, the picture ends up equal to the position', async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await player.open(DEAL);
  await player.drag('5S-1');
  for (const key of 'urunuhrn') await page.keyboard.press(key);
  await page.setViewportSize({ width: 360, height: 600 });
  await page.keyboard.press('n');
  await expectPictureOfPosition(player);

  await player.open(NEARLY_WON);
  await player.press('Auto-finish');
  await page.keyboard.press('u');
  await expect(player.button('Auto-finish')).toBeVisible();
  await expectPictureOfPosition(player);
});

test('a phone too slow to paint in any frame still ends up with every card', async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.addInitScript(() => {
    let time = 0;
    performance.now = () => (time += 20);
  });
  await player.open(DEAL);
  await player.drag('5S-1');
  await player.expectIn(1, '5S');
  await expectPictureOfPosition(player);
});

test('no frame is asked for while nothing moves, though the clock runs', async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const framesDuring = await countFrames(page);
  const time = page.locator('[data-time]');
  await player.open(DEAL);
  expect(await framesDuring(() => player.tap('5S'))).toBeGreaterThan(0);
  await expectPictureOfPosition(player);
  await expect.poll(() => framesDuring(() => page.waitForTimeout(500))).toBe(0);

  const before = await time.textContent();
  expect(await framesDuring(() => page.waitForTimeout(2000))).toBe(0);
  await expect(time).not.toHaveText(before);
});

test('with reduced motion a move is not animated, and a win has no celebration', async ({ player, page }) => {
  const framesDuring = await countFrames(page);
  await player.open({ ...NEARLY_WON, moves: NEARLY_WON.moves.slice(0, 3) });
  await expect.poll(() => framesDuring(() => page.waitForTimeout(300))).toBe(0);
  expect(await framesDuring(() => page.keyboard.press('u').then(() => page.waitForTimeout(600)))).toBeLessThan(3);

  // With time standing still, a celebration would never end.
  await holdTime(page);
  await player.open(NEARLY_WON);
  await player.press('Auto-finish');
  await expect(player.dialog('You won')).toBeVisible();
});

test('rotation and zoom draw the same sharp picture as a page that was opened that way', async ({ player, page }) => {
  const cdp = await page.context().newCDPSession(page);
  await player.open(DEAL);
  // The offer of lessons would take room from the cards a moment after each reload.
  await player.press('Dismiss');
  const screens = [
    { width: 568, height: 320, deviceScaleFactor: 1 },
    { width: 568, height: 320, deviceScaleFactor: 2 },
    { width: 320, height: 568, deviceScaleFactor: 3 },
  ];
  const shot = async () => {
    const clip = { x: 60, y: 75, width: 200, height: 150, scale: 1 };
    const { data } = await cdp.send('Page.captureScreenshot', { clip });
    return PNG.sync.read(Buffer.from(data, 'base64')).data;
  };
  const changeTo = async (screen) => {
    await cdp.send('Emulation.setDeviceMetricsOverride', { ...screen, mobile: true });
    // Emulation tells an idle page of a new density only when a screenshot is taken.
    await shot();
    await expect(page.locator('canvas')).toHaveJSProperty('width', screen.width * screen.deviceScaleFactor);
  };

  for (const [at, screen] of screens.entries()) {
    // Grain and courts arrive after the first frame, so on a busy machine the first picture may be taken too soon.
    await expect(async () => {
      await changeTo(screens.at(at - 1));
      await changeTo(screen);
      await page.waitForTimeout(1000);
      const changed = await shot();
      await player.reload();
      await expect.poll(async () => looksTheSame(await shot(), changed)).toBe(true);
    }).toPass({ timeout: 80_000 });
  }
});

test('a deck that is half repainted when the window changes again ends up right', async ({ player, page }) => {
  await player.open(DEAL);
  await player.press('Dismiss');
  await player.reload();
  await expectPictureOfPosition(player);
  // Grain and courts arrive after the first frame.
  await page.waitForLoadState('networkidle');
  let opened = Buffer.alloc(0);
  await expect(async () => {
    opened = await pixelsOfColumn(player, 7);
    await page.waitForTimeout(1500);
    expect(opened.equals(await pixelsOfColumn(player, 7))).toBe(true);
  }).toPass();
  const viewport = page.viewportSize();
  for (const pause of [0, 60, 500]) {
    await page.setViewportSize({ width: 1280, height: 800 });
    await expect(page.locator('canvas')).toHaveJSProperty('width', 1280);
    await page.waitForTimeout(pause);
    await page.setViewportSize(viewport);
    await expect(page.locator('canvas')).toHaveJSProperty('width', viewport.width);
    // Long enough for a repaint that was left over from the larger window to do its harm.
    await page.waitForTimeout(500);
    await expect.poll(async () => looksTheSame(await pixelsOfColumn(player, 7), opened)).toBe(true);
  }
});
