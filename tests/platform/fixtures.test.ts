import { describe, expect, test, vi } from 'vitest';
import { unwrap } from '../fixtures/load';
import { FakeStorage, inTime, openTab, pass, storeRecords } from './browser';
import { fileOf, lineIn, recentLines, tally } from './play';
import { VERSION_1 } from './released';

describe('saves of version 1 still open', () => {
  async function expectEveryGame(tab) {
    expect(tab.store.state.settings).toMatchObject({ autoMove: 'off', theme: 'dark' });
    expect(await tally(tab)).toEqual({ played: 3, won: 1 });
    expect(await inTime(tab.saves.results())).toMatchObject([{ win: { moves: 46 } }, { verdict: 'winnable' }, {}]);
    const lines = await recentLines(tab);
    expect(lines).toHaveLength(4);
    expect(lines).toEqual(expect.arrayContaining(['AD-F.5S-1.JH-6', 'AS-F.AD-F.7S-1', 'AS-F']));
    expect(tab.notices).toEqual([]);
  }

  test('from IndexedDB', async () => {
    await storeRecords(VERSION_1.database);
    const tab = await openTab();
    expect(tab.game).toMatchObject({ seed: '4', cursor: 3, elapsedMs: 2000, turns: { length: 4 } });
    await expectEveryGame(tab);
  });

  test('from a backup', async () => {
    const tab = await openTab();
    await inTime(unwrap(await inTime(tab.saves.readBackup(fileOf(VERSION_1.backup)))).apply());
    await expectEveryGame(tab);
  });

  test('from a journal with unsaved games, results and settings', async () => {
    await storeRecords(VERSION_1.database);
    vi.stubGlobal('localStorage', new FakeStorage(VERSION_1.localStorage));
    const tab = await openTab();
    await pass();
    expect([tab.game.seed, lineIn(tab.game), tab.store.state.settings.table]).toEqual(['6', 'AH-F', 'wine']);
    expect(await recentLines(tab)).toContain('AD-F.5S-1.JH-6.9H-7.9S-2');
    expect(await tally(tab)).toEqual({ played: 4, won: 1 });
    expect(tab.notices).toEqual([]);
  });

  test('from a tab that is reloaded into a later release', async () => {
    const { game, address } = JSON.parse(Object.values(VERSION_1.sessionStorage)[0]);
    const tab = await openTab(address, { session: new FakeStorage(VERSION_1.sessionStorage), type: 'reload' });
    expect(tab.game.id).toBe(game.id);
  });
});
