import { withFlags } from './support/launch';
import { Player } from './support/player';
import { expectGameAt, expectYukonTally, openSecondTab, playLine, startGame } from './support/saved-games';
import { expect, test } from './support/test';

// Browsers trust 127.0.0.1 as they do HTTPS. Under another name, it is treated like any host on a home network.
const HOME_HOST = 'yukon.test';
test.use(withFlags('--no-proxy-server', `--host-resolver-rules=MAP ${HOME_HOST} 127.0.0.1`));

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
