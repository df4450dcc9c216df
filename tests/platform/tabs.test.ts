import { expect, test } from 'vitest';
import { inTime, openTab, pass } from './browser';
import { DEAL, deal, lineIn, openDeal, play, playOn, recentLines, tally, win } from './play';

async function twoTabsOnOneGame() {
  const first = await openDeal();
  playOn(first, 1);
  const second = await openTab(DEAL);
  await pass();
  return [first, second];
}

test('a tab follows a game that is played on elsewhere, and says so', async () => {
  const [first, second] = await twoTabsOnOneGame();
  playOn(first, 2);
  await pass();
  expect(lineIn(second.game)).toBe('AD-F.5S-1.JH-6');
  expect([first.notices, second.notices]).toEqual([[], [{ type: 'moved-elsewhere' }]]);

  second.dispatch({ type: 'undo' });
  await pass();
  expect(first.game).toMatchObject({ cursor: 2, turns: second.game.turns });
  expect(await recentLines(first)).toHaveLength(1);
});

test('a tab that slept through the moves overwrites nothing when it closes, and catches up when shown', async () => {
  const [first, second] = await twoTabsOnOneGame();
  second.deafen();
  playOn(first, 2);
  await pass();
  second.setHidden(true);
  second.setHidden(false);
  await pass();
  expect(second.game.cursor).toBe(3);
  expect(await recentLines(await openTab())).toEqual(['AD-F.5S-1.JH-6']);
});

test('only looking at a game in two tabs is no news', async () => {
  const tabs = await twoTabsOnOneGame();
  for (const tab of [...tabs, ...tabs]) {
    tab.setHidden(false);
    await pass(600);
    tab.setHidden(true);
  }
  await pass();
  expect(tabs.flatMap(({ notices }) => notices)).toEqual([]);
});

test('moves made in both at once are both kept, and count as one game', async () => {
  const [first, second] = await twoTabsOnOneGame();
  play(first, '5S-1');
  play(second, '8H-4');
  await pass(200);
  expect([lineIn(first.game), lineIn(second.game)]).toEqual(['AD-F.5S-1', 'AD-F.8H-4']);
  expect([...first.notices, ...second.notices]).toEqual([{ type: 'kept-both' }]);
  expect((await recentLines(await openTab())).sort()).toEqual(['AD-F.5S-1', 'AD-F.8H-4']);

  second.dispatch({ type: 'undo' });
  win(first);
  win(second);
  await pass(200);
  expect([first.game.win, second.game.win]).not.toContain(undefined);
  expect(await tally(await openTab())).toEqual({ played: 1, won: 1 });
});

test('the way back to a game that has moved on meanwhile leads to its latest state', async () => {
  const [first, second] = await twoTabsOnOneGame();
  const left = second.game;
  deal(second, '9');
  playOn(first, 2);
  await pass(200);
  second.dispatch({ type: 'open', game: left });
  await pass();
  expect([first.game.cursor, second.game.cursor]).toEqual([3, 3]);
});

test('tabs on different games keep their own, and share counts and settings', async () => {
  const first = await openDeal();
  const second = await openTab('?seed=2');
  await tally(second);
  win(first);
  play(second, 'AS-F');
  first.dispatch({ type: 'settings', changes: { theme: 'dark' } });
  second.dispatch({ type: 'settings', changes: { table: 'wine' } });
  await pass(300);
  for (const tab of [first, second]) {
    expect(await tally(tab)).toEqual({ played: 2, won: 1 });
    expect(tab.store.state.settings).toMatchObject({ theme: 'dark', table: 'wine', autoMove: 'off' });
  }
  await inTime(first.saves.resetStatistics());
  expect(await tally(second)).toEqual({ played: 0, won: 0 });
  expect(lineIn((await second.reload()).game)).toBe('AS-F');
});
