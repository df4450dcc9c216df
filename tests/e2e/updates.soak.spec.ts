import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { expectGameAt, openSecondTab, playLine, startGame } from './support/saved-games';
import { expect, test } from './support/test';

const NEXT_VERSION = '99.0.0';
let nextBuild = '';

// One worker runs them all, so that the second build is made once.
test.describe.configure({ mode: 'default' });

test.beforeAll(async () => {
  nextBuild = await mkdtemp(join(tmpdir(), 'yukon-next-'));
  await build({
    root: fileURLToPath(new URL('../..', import.meta.url)),
    logLevel: 'error',
    define: { APP_VERSION: JSON.stringify(NEXT_VERSION) },
    // Every chunk gets another name, as if all the code had changed.
    build: { outDir: nextBuild, assetsDir: 'assets/next' },
  });
});

test.afterAll(() => rm(nextBuild, { recursive: true, force: true }));

async function versionIn(player) {
  await player.press('Settings');
  const [, version] = /version (\d+\.\d+\.\d+)/.exec(await player.dialog('Settings').textContent());
  await player.press('Close');
  return version;
}

async function deployNext({ page, site }) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  site.deploy(nextBuild);
}

function countLoads({ page }) {
  const loads = [];
  page.on('load', () => loads.push(page.url()));
  return loads;
}

function accept(player, label) {
  return Promise.all([player.page.waitForEvent('load'), player.press(label)]).then(() => player.ready());
}

test('a new version waits, and on acceptance comes back to the same position, offline too', async ({ player }) => {
  await startGame(player, 2);
  await deployNext(player);
  await player.reload();
  const loads = countLoads(player);
  await expect(player.line).toContainText('A new version is ready');
  await playLine(player, 2, 4);
  await player.press('Undo');
  expect(await versionIn(player)).not.toBe(NEXT_VERSION);
  expect(loads).toEqual([]);

  await player.site.stop();
  await accept(player, 'Update to the new version');
  expect(await versionIn(player)).toBe(NEXT_VERSION);
  await expectGameAt(player, 3);
  await player.press('Redo');
  await expectGameAt(player, 4);
});

test('accepting in one tab leaves another, on its first visit, working until it accepts too', async ({
  player,
  page,
}) => {
  await startGame(player, 2);
  await deployNext(player);
  const loads = countLoads(player);
  const other = await openSecondTab(player, '?seed=2');
  await expect(other.line).toContainText('A new version is ready');
  await accept(other, 'Update');
  expect(await versionIn(other)).toBe(NEXT_VERSION);

  await player.site.stop();
  await player.press('Learn');
  await expect(player.dialog('Learn')).toBeVisible();
  await player.press('Close');
  await player.press('Hint');
  await expect(player.line).toContainText('Move');
  await playLine(player, 2, 3);
  await player.press('Settings');
  await Promise.all([page.waitForEvent('download'), player.press('Export backup')]);
  await player.press('Close');
  expect(loads).toEqual([]);

  await accept(player, 'Update to the new version');
  expect(await versionIn(player)).toBe(NEXT_VERSION);
  await expectGameAt(player, 3);

  await other.page.close();
  await player.reload();
  const oldFiles = async () => {
    const requests = await (await caches.open((await caches.keys())[0])).keys();
    return requests.filter(({ url }) => /assets\/(?!next)/.test(url)).length;
  };
  await expect.poll(() => page.evaluate(oldFiles)).toBe(0);
});

test('an update whose download fails is offered once it succeeds', async ({ player, page }) => {
  await player.open();
  await deployNext(player);
  player.site.fail(/assets\/next/);
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    if (installing) await new Promise((resolve) => installing.addEventListener('statechange', resolve));
  });
  player.site.fail();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(player.line).toContainText('A new version is ready');
});

test('a page that stays open finds the new version when it is shown again', async ({ player, page }) => {
  await player.open();
  await deployNext(player);
  // A headless page is never hidden, so this is all that it can be given of a return from another app.
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(player.line).toContainText('A new version is ready');
  await accept(player, 'Update');
  expect(await versionIn(player)).toBe(NEXT_VERSION);
});
