import { devices } from '@playwright/test';
import { Player } from './support/player';
import { serveSite } from './support/site';
import { expect, test } from './support/test';

test('offline, every file that the page, the manifest and the hint ask for is there', async ({ player, page }) => {
  await player.open('?seed=4');
  await player.goOffline();
  const failures = [];
  page.context().on('requestfailed', (request) => {
    // The reload aborts whatever the old page was still fetching. A file that is missing fails in another way.
    if (request.failure().errorText !== 'net::ERR_ABORTED') failures.push(request.url());
  });
  await player.reload();
  await player.press('Hint');
  await expect(player.line).toContainText('Move');
  await player.press('How to play');
  await page.evaluate(async () => {
    const { icons } = await (await fetch(document.querySelector('link[rel=manifest]').href)).json();
    const touchIcon = document.querySelector('link[rel=apple-touch-icon]').href;
    await Promise.all([touchIcon, ...icons.map(({ src }) => src)].map((url) => fetch(url)));
  });
  expect(failures.filter((url) => !url.endsWith('sw.js'))).toEqual([]);

  await player.press('Close');
  await player.press('Settings');
  const [notices] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: 'Licences' }).click(),
  ]);
  await expect(notices.locator('body')).toContainText('pixi.js');
});

test('the service worker answers for the game’s own page alone', async ({ page }) => {
  const player = new Player(page, await serveSite({ base: '/games/yukon/' }));
  await player.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  const answerTo = async (path) => {
    const response = await page.goto(player.site.url + path, { waitUntil: 'commit' });
    return { path, isFromWorker: response.fromServiceWorker() };
  };
  // Pictures stand for the host's own pages: they lie in the worker's scope, and are not in its cache.
  for (const path of ['screenshots/phone.webp', 'screenshots/phone.webp?seed=4']) {
    expect(await answerTo(path)).toEqual({ path, isFromWorker: false });
  }

  await player.site.stop();
  for (const path of ['', '?seed=4&fbclid=x', 'index.html?seed=4']) {
    expect(await answerTo(path)).toEqual({ path, isFromWorker: true });
  }
  await player.ready();
});

test('a first install that fails is tried again when the network returns', async ({ player, page, context }) => {
  player.site.fail(/licences/);
  const started = context.waitForEvent('serviceworker');
  await player.open('?seed=4');
  await started;
  await expect.poll(() => page.evaluate(async () => !(await navigator.serviceWorker.getRegistration()))).toBe(true);

  await player.press('Play offline');
  await expect(player.dialog('Install the game')).toContainText('not stored for offline play');

  player.site.fail();
  await context.setOffline(true);
  await context.setOffline(false);
  await player.goOffline();
  await player.reload();
  await player.press('Play offline');
  await expect(player.dialog('Install the game')).toContainText('opens with no signal');
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: devices['iPhone SE'].userAgent });

  test('once there is a record to lose, one line tells of Safari’s clearing', async ({ player, page }) => {
    await player.open('?seed=4');
    await player.drag('5S-1');
    await expect(player.button('Install or back up')).toBeHidden();
    for (const seed of [1, 2, 3, 4, 5]) {
      await player.open({ variant: 'klondike', seed });
      await player.drag('S');
      await player.expectMoves(1);
    }
    await page.keyboard.press('n');
    // It waits its turn behind the word that the game is saved, and perhaps that of offline play.
    await expect(player.line).toContainText('seven days', { timeout: 60_000 });
    await player.press('Install or back up');
    await player.press('Backup');
    await expect(player.dialog('Settings')).toBeVisible();
  });

  test('the menu gives the Add to Home Screen steps', async ({ player }) => {
    await player.open();
    await player.press('Add to Home Screen');
    await expect(player.dialog('Install the game').getByRole('listitem')).toContainText([
      'Share',
      'Add to Home Screen',
    ]);
    await expect(player.dialog('Install the game')).toContainText('seven days');
  });
});
