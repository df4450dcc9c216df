import { SET_ASIDE } from '../platform/released';
import {
  expectRecentGames,
  expectStoredAt,
  expectYukonTally,
  notSaving,
  plant,
  playLine,
  startGame,
} from './support/saved-games';
import { expect, test } from './support/test';

test('with storage blocked, the game plays and says that it is not saving', async ({ player, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get });
  });
  await startGame(player, 3);
  await expect(notSaving(page)).toBeVisible();
  await expectYukonTally(player, 1, 0);
  await expectRecentGames(player, 1);
});

test('a connection that is dropped is made again', async ({ player, page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    window.connections = new Set();
    IDBDatabase.prototype.transaction = function (...parameters) {
      window.connections.add(this);
      return transaction.apply(this, parameters);
    };
  });
  await startGame(player, 1);
  await page.evaluate('for (const connection of connections) connection.close()');
  await playLine(player, 1, 3);
  await expectStoredAt(page, 3);
  await expect(notSaving(page)).toBeHidden();
});

test('saves in format 1 open, with what was set aside', async ({ player, page }) => {
  await plant(player, SET_ASIDE.database);
  await player.open();
  await player.expectMoves(2);
  await expectYukonTally(player, 1, 0);
  await expectRecentGames(player, 7);
  await expect(page.getByRole('alert')).toHaveCount(0);
});
