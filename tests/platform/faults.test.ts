import { describe, expect, test, vi } from 'vitest';
import { bucketKeyOf } from '../../src/platform/storage/result-store';
import { fillDisk, inTime, openTab, pass, storedRecords, storeRecords } from './browser';
import { DEAL, deal, lineIn, openDeal, playOn, recentLines, tally, win } from './play';

const NOT_SAVING = { type: 'saving', works: false };
const SAVING = { type: 'saving', works: true };

function refuse() {
  throw new DOMException('Site data is blocked.', 'SecurityError');
}

describe('storage that fails', () => {
  test('blocked: the game plays, shows this visit’s games, and says once that it is not saving', async () => {
    vi.stubGlobal('indexedDB', { open: refuse });
    vi.stubGlobal('localStorage', new Proxy({}, { get: refuse }));
    const tab = await openDeal();
    win(tab);
    deal(tab, '4');
    playOn(tab, 1);
    await pass(2000);
    expect(tab.notices).toEqual([NOT_SAVING]);
    expect(await tally(tab)).toEqual({ played: 2, won: 1 });
    expect(await recentLines(tab)).toHaveLength(2);
    expect(await inTime(tab.saves.resetStatistics())).toBe(false);
  });

  test('full: it retries by itself, and then nothing is missing', async () => {
    const tab = await openDeal();
    const freeDisk = fillDisk();
    win(tab);
    deal(tab, '4');
    playOn(tab, 2);
    await pass(1000);
    freeDisk();
    await pass(2000);
    expect(tab.notices).toEqual([NOT_SAVING, SAVING]);

    tab.kill();
    localStorage.clear();
    const next = await openTab();
    expect(lineIn(next.game)).toBe('AD-F.5S-1');
    expect(await tally(next)).toEqual({ played: 2, won: 1 });
  });

  test('full until the page is gone: the journal carries games, results and settings to the next visit', async () => {
    const freeDisk = fillDisk();
    const tab = await openDeal();
    win(tab);
    deal(tab, '7');
    await pass();
    tab.kill();
    (await openTab()).kill();
    freeDisk();
    const next = await openTab();
    expect(next.game.seed).toBe('7');
    expect(next.store.state.settings.autoMove).toBe('off');
    expect(await tally(next)).toEqual({ played: 1, won: 1 });
    expect(await recentLines(next)).toHaveLength(1);
  });

  test('a connection closed without a word is replaced unnoticed', async () => {
    const transactions = vi.spyOn(IDBDatabase.prototype, 'transaction');
    const tab = await openDeal();
    await pass();
    transactions.mock.contexts[0].close();
    playOn(tab, 2);
    await pass();
    expect(tab.notices).toEqual([]);
    expect((await storedRecords())[`game:${tab.game.id}`].cursor).toBe(2);
  });

  test('a page cached for the Back button writes nothing, even in mid-save, until it is shown again', async () => {
    const tab = await openDeal();
    await pass();
    playOn(tab, 2);
    const put = IDBObjectStore.prototype.put;
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(function (...parameters) {
      queueMicrotask(() => tab.setCached(true));
      return put.apply(this, parameters);
    });
    await pass(4000);
    expect((await storedRecords()).current.cursor).toBe(0);

    tab.setCached(false);
    await pass();
    expect((await storedRecords()).current.cursor).toBe(2);
    expect(tab.notices).toEqual([]);
  });

  test('silent: start-up goes on from the journal, and the rest arrives when the database answers', async () => {
    const before = await openDeal();
    win(before);
    deal(before, '4');
    playOn(before, 2);
    await pass();
    before.kill();

    const open = vi.spyOn(indexedDB, 'open').mockReturnValue({});
    const tab = await openTab(DEAL);
    expect(lineIn(tab.game)).toBe('AD-F.5S-1');
    expect(tab.store.state.settings.autoMove).toBe('off');
    await pass(3000);
    expect(tab.notices).toEqual([NOT_SAVING]);
    open.mockRestore();
    await pass(6000);
    expect(tab.notices).toEqual([NOT_SAVING, SAVING]);
    expect(await tally(tab)).toEqual({ played: 2, won: 1 });
    expect(await recentLines(tab)).toHaveLength(2);
  });

  test('localStorage alone is no loss', async () => {
    localStorage.setItem = refuse;
    const tab = await openDeal();
    playOn(tab, 2);
    await pass();
    tab.kill();
    expect((await openTab()).game).toEqual(tab.game);
    expect(tab.notices).toEqual([]);
  });
});

describe('a record that cannot be read', () => {
  /** A won game, then one in progress. */
  async function profile() {
    const tab = await openDeal();
    win(tab);
    const won = tab.game.id;
    deal(tab, '4');
    playOn(tab, 2);
    await pass(200);
    tab.kill();
    return { won, playing: tab.game.id, records: await storedRecords() };
  }

  async function asideRecords() {
    return Object.entries(await storedRecords()).flatMap(([key, value]) => (key.startsWith('aside:') ? [value] : []));
  }

  describe.each([({ id }) => (id ? { id } : 'scribble'), (record) => ({ ...record, version: undefined })])(
    'damaged (%#)',
    (spoil) => {
      test.each([
        ['the game in progress', ({ playing }) => `game:${playing}`],
        ['an earlier game', ({ won }) => `game:${won}`],
        ['the current game', () => 'current'],
        ['the settings', () => 'settings'],
        ['results', ({ won }) => bucketKeyOf(won)],
      ])('in place of %s is set aside, and the rest loads', async (_, keyIn) => {
        const saved = await profile();
        const spoilt = spoil(saved.records[keyIn(saved)]);
        await storeRecords({ [keyIn(saved)]: spoilt });

        const tab = await openTab();
        playOn(tab, 1);
        await inTime(tab.saves.exportBackup());
        await pass(800);
        expect(tab.notices).toEqual([{ type: 'set-aside', cause: 'damaged' }]);
        expect(lineIn(tab.game)).toBe('AD-F.5S-1.JH-6');
        expect(await asideRecords()).toEqual([spoilt]);

        const next = await tab.reload();
        await pass(800);
        expect(next.notices).toEqual([]);
      });
    },
  );

  test.each([{ turns: 'KD-F KD-F' }, { turns: 'AD-F  5S-1' }, { cursor: 3 }])(
    'with %o breaks the rules',
    async (flaw) => {
      const { playing, records } = await profile();
      const spoilt = { ...records[`game:${playing}`], ...flaw };
      await storeRecords({ [`game:${playing}`]: spoilt });
      const tab = await openTab(DEAL);
      await pass();
      expect(tab.notices).toEqual([{ type: 'set-aside', cause: 'damaged' }]);
      expect([tab.game.id, lineIn(tab.game)]).toEqual([playing, 'AD-F.5S-1']);
      expect(await asideRecords()).toEqual([spoilt]);
    },
  );

  test('in the journal is set aside, and the database has the game', async () => {
    await profile();
    const cutOff = localStorage.getItem(localStorage.key(0)).slice(0, 100);
    localStorage.setItem(localStorage.key(0), cutOff);
    const tab = await openTab();
    expect(tab.notices).toEqual([{ type: 'set-aside', cause: 'damaged' }]);
    expect(lineIn(tab.game)).toBe('AD-F.5S-1');
    expect([...localStorage.items.values()]).toContain(cutOff);
  });

  test('among results costs none of its neighbours', async () => {
    const { won, records } = await profile();
    const bucket = records[bucketKeyOf(won)];
    await storeRecords({ [bucketKeyOf(won)]: { ...bucket, results: [{ id: 7 }, ...bucket.results] } });
    const tab = await openTab();
    expect(await tally(tab)).toEqual({ played: 2, won: 1 });
    await pass();
    expect(await asideRecords()).toHaveLength(1);
    expect(await tally(await tab.reload())).toEqual({ played: 2, won: 1 });
  });

  test('among the settings, or unknown to this release, is left where it is', async () => {
    const settings = { theme: 'dark', table: 42, confetti: true };
    await storeRecords({ settings: { version: 1, settings } });
    const tab = await openTab();
    expect(tab.store.state.settings).toMatchObject({ theme: 'dark', table: 'forest' });
    tab.dispatch({ type: 'settings', changes: { fourColour: true } });
    await pass();
    expect((await storedRecords()).settings.settings).toEqual({ ...settings, fourColour: true });
  });
});
