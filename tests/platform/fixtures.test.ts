import { describe, expect, test, vi } from 'vitest';
import PUZZLES from '../../assets/puzzles.json';
import { standingOf } from '../../src/game/records/learning';
import { shownCorrection } from '../../src/game/state';
import { unwrap } from '../fixtures/load';
import { FakeStorage, fillDisk, inTime, openTab, pass, storedRecords, storeRecords } from './browser';
import { fileOf, lineIn, recentLines, tally } from './play';
import { CLASSICS, SET_ASIDE, VERSION_1 } from './released';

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

describe('the classic games and progress in Learn, in format 1, open', () => {
  async function visit({ database, localStorage }) {
    await storeRecords(database);
    vi.stubGlobal('localStorage', new FakeStorage(localStorage));
    return openTab();
  }

  async function expectEverything(tab, draws) {
    expect(tab.game).toMatchObject({ variant: 'klondike', seed: '1', cursor: draws });
    expect(tab.store.state.settings.autoMove).toBe('off');
    expect(await tally(tab)).toEqual({ played: 7, won: 0 });
    expect(await recentLines(tab)).toHaveLength(7);
    const learning = await inTime(tab.saves.learning());
    expect(learning).toMatchObject({ lessons: ['yukon-lift'], mistakes: [{ seed: '65', moves: { length: 8 } }] });
    const solved = PUZZLES.filter((puzzle) => standingOf(learning, puzzle) === 'solved');
    expect(solved).toMatchObject([{ variant: 'russian', seed: '100029' }]);
    expect(tab.notices).toEqual([]);
  }

  test.each([
    ['as they were stored', CLASSICS, 2],
    ['from where they were set aside', SET_ASIDE, 3],
  ])('%s, with the correction, and are migrated once', async (_, profile, draws) => {
    const tab = await visit(profile);
    await expectEverything(tab, draws);
    await pass();
    const left = Object.entries(await storedRecords()).filter(([, { version }]) => version !== 2);
    expect([left, [...localStorage.items.keys()].filter((key) => key.includes('aside:'))]).toEqual([[], []]);
    await expectEverything(await tab.reload(), draws);
    expect(shownCorrection((await openTab('?seed=65')).store.state).hint).toHaveLength(4);
  });

  test('from a backup', async () => {
    const tab = await openTab();
    await inTime(unwrap(await inTime(tab.saves.readBackup(fileOf(CLASSICS.backup)))).apply());
    await expectEverything(tab, 2);
  });

  test('once there is room, if the disk was full at first', async () => {
    await storeRecords(CLASSICS.database);
    const freeDisk = fillDisk();
    const tab = await openTab();
    expect([tab.game.cursor, (await inTime(tab.saves.exportBackup())).isComplete]).toEqual([2, false]);
    tab.kill();
    freeDisk();
    await expectEverything(await openTab(), 2);
  });

  test('with the results that an impossible date had put aside', async () => {
    const result = { id: 'late', variant: 'yukon', seed: '1', playedAt: 1, endedAt: 2 ** 53 };
    await storeRecords({ ...CLASSICS.database, 'aside:x:results:0': { version: 1, results: [result] } });
    expect(await tally(await openTab())).toEqual({ played: 8, won: 0 });
  });
});
