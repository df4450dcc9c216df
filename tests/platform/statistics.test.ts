import { expect, test, vi } from 'vitest';
import { newGame } from '../../src/game/game';
import { figuresByVariant } from '../../src/game/records/statistics';
import { formatBackup } from '../../src/platform/backup-file';
import { unwrap } from '../fixtures/load';
import { inTime, openTab, pass } from './browser';
import { deal, fileOf, openDeal, playOn, tally, win } from './play';

test('a game counts once, whatever is undone, restarted or reloaded', async () => {
  let tab = await openDeal();
  expect(await tally(tab)).toEqual({ played: 0, won: 0 });
  playOn(tab, 2);
  tab.dispatch({ type: 'restart' });
  tab = await tab.reload();
  win(tab);
  tab.dispatch({ type: 'undo' });
  tab = await tab.reload();
  tab.dispatch({ type: 'redo' });
  expect(await tally(await tab.reload())).toEqual({ played: 1, won: 1 });
});

test('playing a deal again after winning it is a new game', async () => {
  const tab = await openDeal();
  win(tab);
  tab.dispatch({ type: 'restart' });
  win(tab);
  expect(await tally(await tab.reload())).toEqual({ played: 2, won: 2 });
});

test.each([
  ['before the database was written', async () => {}],
  ['after it', () => pass()],
  ['after it, and localStorage never reached the disk', () => pass().then(() => localStorage.clear())],
])('a win counts once when the page is killed %s', async (_, wait) => {
  const tab = await openDeal();
  win(tab);
  await wait();
  tab.kill();
  (await openTab()).kill();
  const last = await openTab();
  expect(await tally(last)).toEqual({ played: 1, won: 1 });
  expect(await last.saves.recentGames()).toMatchObject([{ id: tab.game.id, win: tab.game.win }]);
});

test('a reset is not undone by stored games, but the game in progress counts again from its next move', async () => {
  let tab = await openDeal();
  win(tab);
  deal(tab, '4');
  playOn(tab, 2);
  expect(await inTime(tab.saves.resetStatistics())).toBe(true);
  tab = await tab.reload();
  expect(await tally(tab)).toEqual({ played: 0, won: 0 });
  expect(await tab.saves.recentGames()).toHaveLength(2);
  playOn(tab, 1);
  expect(await tally(tab)).toEqual({ played: 1, won: 0 });
  win(tab);
  expect(await tally(await tab.reload())).toEqual({ played: 1, won: 1 });
});

test('an ordinary move leaves the results alone', async () => {
  const tab = await openDeal();
  playOn(tab, 1);
  await pass(500);
  const reads = vi.spyOn(IDBObjectStore.prototype, 'get');
  playOn(tab, 5);
  await pass();
  expect(reads.mock.calls).toEqual([['current']]);
});

test('a verdict is kept, and a proof is not replaced by “unknown”', async () => {
  const tab = await openDeal();
  playOn(tab, 1);
  const [{ id }] = await inTime(tab.saves.results());
  for (const verdict of ['unknown', 'winnable', 'unknown']) {
    tab.saves.noteVerdict(id, verdict);
    await pass(300);
  }
  expect(await inTime((await tab.reload()).saves.results())).toMatchObject([{ verdict: 'winnable' }]);
});

test('Recent games gives the present time of the game on the table', async () => {
  const tab = await openDeal();
  playOn(tab, 2);
  await pass(700);
  expect(await tab.saves.recentGames()).toMatchObject([{ moves: 2, elapsedMs: 700 }]);
});

async function figuresIn(tab) {
  return figuresByVariant(await inTime(tab.saves.results()), tab.game.id)[0][1];
}

test.each([
  ['New game', async (tab) => deal(tab, '9') ?? tab],
  ['a link', () => openTab('?seed=9')],
])('leaving by %s while Auto-finish is on offer is a win', async (_, leave) => {
  const tab = await openDeal();
  playOn(tab, 45);
  const next = await leave(tab);
  expect(await figuresIn(next)).toMatchObject({ played: 1, won: 1, streak: 1 });
  expect([next.game.seed, next.left]).toEqual(['9', undefined]);
});

test('a hint before the first move is remembered through a reload, and so are the grade and a lost game’s time', async () => {
  let tab = await openDeal();
  playOn(tab, 1);
  await pass(700);
  tab.dispatch({ type: 'open', game: newGame({ variant: 'yukon', seed: '4', grade: 'hard' }) });
  tab.dispatch({ type: 'spotlight', spotlight: { kind: 'hint', move: {} } });
  tab = await tab.reload();
  win(tab);
  expect(await figuresIn(tab)).toMatchObject({ won: 1, unaided: 0, totalTimeMs: 700 });
  expect(tab.game.grade).toBe('hard');
});

test('a best streak outlasts a clock that is set back, and an import of losses from the same days', async () => {
  const tab = await openDeal();
  for (let count = 0; count < 3; count++) {
    deal(tab, '4');
    win(tab);
    await pass(100);
  }
  vi.setSystemTime(Date.now() - 250);
  deal(tab, '4');
  playOn(tab, 1);
  deal(tab, '9');
  expect(await figuresIn(tab)).toMatchObject({ streak: 0, bestStreak: 3 });

  const [{ endedAt }] = await inTime(tab.saves.results());
  const loss = { id: 'elsewhere', variant: 'yukon', seed: '1', playedAt: endedAt + 50 };
  const backup = formatBackup({ games: [], results: [loss], settings: {}, progress: [] }, new Date());
  await inTime(unwrap(await inTime(tab.saves.readBackup(fileOf(backup)))).apply());
  expect(await figuresIn(await tab.reload())).toMatchObject({ played: 5, bestStreak: 3 });
});
