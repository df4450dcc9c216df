import { withFlags } from './support/launch';
import { Player } from './support/player';
import { expectGameAt, expectYukonTally, openSecondTab, playLine, startGame } from './support/saved-games';
import { expect, test } from './support/test';

// Browsers trust 127.0.0.1 as they do HTTPS. Under another name, it is treated like any host on a home network.
const HOME_HOST = 'yukon.test';
test.use(withFlags('--no-proxy-server', `--host-resolver-rules=MAP ${HOME_HOST} 127.0.0.1`));

test('the Content-Security-Policy is strict, and nothing that the game does breaks it', async ({ player, page }) => {
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener('securitypolicyviolation', (event) => window.violations.push(event.effectiveDirective));
  });
  await startGame(player, 2);
  await player.press('Hint');
  await expect(player.line).toContainText('Move');
  for (const dialog of ['Statistics', 'Recent games', 'Share', 'How to play', 'Enter deal number']) {
    await player.press(dialog);
    await expect(page.getByRole('dialog').filter({ hasNotText: 'Restart this deal' })).toBeVisible();
    await player.press('Close');
  }
  await player.set('Theme', 'Dark');
  await player.press('Settings');
  await Promise.all([page.waitForEvent('download'), player.press('Export backup')]);
  expect(await page.evaluate('violations')).toEqual([]);

  const policy = await page.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute('content');
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/unsafe|\*|data:|blob:/);
  await page.evaluate(() => document.head.append(Object.assign(document.createElement('script'), { text: '1' })));
  await expect.poll(() => page.evaluate('violations')).toEqual(['script-src-elem']);
});

test('over plain HTTP it plays, saves and shares, and explains that installing needs HTTPS', async ({ page, site }) => {
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  const url = site.url.replace('127.0.0.1', HOME_HOST);
  const player = new Player(page, { url });
  await startGame(player, 6);
  const secureFeatures = () => [navigator.serviceWorker, navigator.locks, navigator.clipboard, crypto.randomUUID];
  expect(await page.evaluate(secureFeatures)).toEqual([undefined, undefined, undefined, undefined]);

  await player.reload();
  await playLine(await openSecondTab(player), 6, 7);
  await expectGameAt(player, 7);
  await expectYukonTally(player, 1, 0);

  await player.press('Share');
  await player.press('Share this deal');
  await expect(player.dialog('Share')).toContainText('ready to copy');
  await expect(page.getByLabel('Link to the deal')).toHaveValue(`${url}?seed=4&variant=yukon`);
  await player.press('Close');

  await player.press('Play offline');
  await expect(player.dialog('Install the game')).toContainText('Installing needs HTTPS');
  expect(faults).toEqual([]);
});

test('the main script starts with the hint that has it compiled off the main thread', async ({ player, page }) => {
  await player.open();
  const script = await page.request.get(await page.locator('script').evaluate(({ src }) => src));
  expect((await script.text()).split('\n')[0]).toBe('//# allFunctionsCalledOnLoad');
});
