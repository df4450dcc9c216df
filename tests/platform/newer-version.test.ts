import { describe, expect, test } from 'vitest';
import { bucketKeyOf } from '../../src/platform/storage/result-store';
import { inTime, openTab, pass, storedRecords, storeRecords } from './browser';
import { deal, openDeal, playOn, recentLines, tally, win } from './play';

const NEWER = [{ type: 'set-aside', cause: 'newer-version' }];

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

describe('what a newer version wrote', () => {
  test.each([{ version: 3 }, { variant: 'pyramid' }])(
    'stays where it is: a game and a journal with %o',
    async (mark) => {
      const { won, records } = await profile();
      const game = { ...records[`game:${won}`], ...mark };
      const journal = JSON.stringify({ ...JSON.parse(localStorage.getItem(localStorage.key(0))), game });
      localStorage.setItem('yukon-solitaire:journal:newer', journal);
      await storeRecords({ [`game:${won}`]: game });

      const tab = await openTab();
      playOn(tab, 1);
      await pass(500);
      expect(tab.notices).toEqual(NEWER);
      expect(await recentLines(tab)).toEqual(['AD-F.5S-1.JH-6']);
      expect((await storedRecords())[`game:${won}`]).toEqual(game);
      expect(localStorage.getItem('yukon-solitaire:journal:newer')).toBe(journal);
      expect(await asideRecords()).toEqual([]);
    },
  );

  test('stays among the results, through a win beside it and a reset', async () => {
    const { playing, records } = await profile();
    const key = bucketKeyOf(playing);
    const result = { id: 'new', variant: 'pyramid', seed: '1', playedAt: 1, score: 7 };
    await storeRecords({ [key]: { version: 2, results: [result, ...records[key].results] } });
    const tab = await openTab();
    win(tab);
    expect(await tally(tab)).toEqual({ played: 2, won: 2 });
    await inTime(tab.saves.resetStatistics());
    expect((await storedRecords())[key].results).toEqual([result]);
  });

  test('is moved aside only when its key is needed', async () => {
    const settings = { version: 3, look: 'new' };
    (await openTab()).kill();
    await storeRecords({ settings });
    const tab = await openTab();
    await pass(500);
    expect((await storedRecords()).settings).toEqual(settings);
    tab.dispatch({ type: 'settings', changes: { theme: 'dark' } });
    await pass();
    expect([await asideRecords(), tab.notices]).toEqual([[settings], NEWER]);
  });
});
