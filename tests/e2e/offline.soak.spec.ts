import { reached } from '../fixtures/load';
import { launchWithProfile } from './support/launch';
import { Player } from './support/player';
import { expectGameAt, playLine, startGame } from './support/saved-games';
import { serveSite } from './support/site';
import { expect, test } from './support/test';

for (const base of ['/', '/games/yukon/']) {
  test(`served at ${base} and then not at all, a reload and a new link both work`, async ({ page }) => {
    const player = new Player(page, await serveSite({ base }));
    await startGame(player, 2);
    await player.goOffline();
    await player.reload();
    await playLine(player, 2, 3);
    await expectGameAt(player, 3);

    await player.open('?seed=98765&variant=russian&utm_source=chat');
    await player.expectPosition(reached({ seed: '98765', variant: 'russian' }));
    await expect(page).toHaveURL(`${player.site.url}?seed=98765&variant=russian`);
  });
}

test('it says once that it is ready for offline play', async ({ player, page }) => {
  await player.open();
  await expect(player.line).toContainText('Ready to play offline');
  await player.site.stop();
  await player.reload();
  // The page waits for the same promise before it would say so.
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => new Promise(requestIdleCallback)));
  expect(await player.line.textContent()).toBe('');
});

test('Chromium finds it installable under a sub-path, and the menu then has an Install button', async () => {
  const site = await serveSite({ base: '/games/yukon/' });
  const player = await launchWithProfile(site);
  const { page } = player;
  await player.open();
  await expect(player.line).toContainText('Ready to play offline');
  const cdp = await page.context().newCDPSession(page);
  expect(await cdp.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  const { errors, manifest, data } = await cdp.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: site.url, scope: site.url, display: 'kStandalone' });
  expect(JSON.parse(data).icons.map(({ purpose }) => purpose)).toContain('maskable');

  // A headless browser has no install prompt to offer, so the test makes the offer in its place.
  await page.evaluate(() => {
    const prompt = async () => dispatchEvent(new Event('appinstalled'));
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await player.press('Install');
  await player.press('Menu');
  await expect(player.dialog('Menu').getByRole('button', { name: /Install|Play offline/ })).toHaveCount(0);
  await page.context().close();
  await site.stop();
});
