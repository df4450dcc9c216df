import { expect, test, vi } from 'vitest';
import { legalMoves } from '../../src/engine/rules';
import { newGame, positionOf } from '../../src/game/game';
import { LAST_DATE } from '../../src/game/records/results';
import { loadFixture } from '../fixtures/load';
import { inTime, openTab, pass, storedRecords, storeRecords } from './browser';
import { DEAL, deal, lineIn, openDeal, play, playOn, recentLines, tally, win } from './play';

const idsOf = (games) => games.map(({ id }) => id);

test('a game that was left resumes after 700 others, which page and narrow without being read at start-up', async () => {
  const first = await openTab('?seed=1&variant=spider');
  play(first, 'S');
  const spider = first.game.id;
  deal(first, '4');
  play(first, '5S-1');
  await pass();
  const template = (await storedRecords()).current;
  const others = Array.from({ length: 700 }, (_, index) => {
    const outcome = index % 100 === 0 ? 'lost' : 'unfinished';
    return { ...template, id: `other${index}`, outcome, order: template.order + 1 + (index >> 2) };
  });
  await storeRecords(Object.fromEntries(others.map((game) => [`game:${game.id}`, game])));
  first.kill();

  const [getAll, step] = [vi.spyOn(IDBObjectStore.prototype, 'getAll'), vi.spyOn(IDBCursor.prototype, 'continue')];
  const tab = await openTab();
  expect(getAll.mock.results.flatMap(({ value }) => value.result).length + step.mock.calls.length).toBeLessThan(20);

  const listed = [];
  for (let page = []; listed.length === 0 || page.length > 0; listed.push(...page)) {
    page = await tab.saves.recentGames({ after: listed.at(-1) });
  }
  expect([listed.length, new Set(idsOf(listed)).size, listed.at(-1).id]).toEqual([702, 702, spider]);
  expect(await tab.saves.recentGames({ variant: 'yukon', outcome: 'lost' })).toHaveLength(7);
  expect(await tab.saves.recentGames({ outcome: 'won' })).toEqual([]);
  for (const query of [{ variant: 'spider' }, { seed: '1' }]) {
    expect(idsOf(await tab.saves.recentGames(query))).toEqual([spider]);
  }
  expect((await openTab('?seed=1&variant=spider')).game).toMatchObject({ id: spider, cursor: 1 });
});

test('with the clock set back, the game just played is still the first, and the one that a visit opens on', async () => {
  const tab = await openDeal();
  playOn(tab, 1);
  await pass();
  vi.setSystemTime(Date.now() - 1e10);
  deal(tab, '2');
  play(tab, 'AS-F');
  const next = await openTab();
  expect(next.game.id).toBe(tab.game.id);
  deal(next, '9');
  await pass();
  expect(await recentLines(await openTab())).toEqual(['AS-F', 'AD-F']);
});

test.each([
  ['a new game of its deal', (tab) => tab.dispatch({ type: 'open', game: newGame(tab.game) }), 2],
  ['Restart', (tab) => tab.dispatch({ type: 'restart' }), 1],
  [
    'Try again from here',
    (tab) => {
      tab.dispatch({ type: 'mode', mode: { kind: 'reviewing', game: { ...tab.game, cursor: 0 } } });
      tab.dispatch({ type: 'try-again' });
    },
    1,
  ],
])('the first attempt outlives %s', async (_, again, played) => {
  const tab = await openDeal();
  playOn(tab, 3);
  again(tab);
  play(tab, '8H-4');
  await pass();
  expect(tab.notices).toEqual([]);
  const next = await tab.reload();
  expect([lineIn(next.game), ...(await recentLines(next))]).toEqual(['8H-4', '8H-4', 'AD-F.5S-1.JH-6']);
  expect(await tally(next)).toEqual({ played, won: 0 });
});

test('a deleted game stays deleted, though a closed tab’s journal held it, and stays in the statistics', async () => {
  const tab = await openTab('?seed=2');
  const other = await openDeal();
  playOn(other, 2);
  await pass();
  other.kill();
  play(tab, 'AS-F');
  expect(await inTime(tab.saves.deleteGame(other.game.id))).toBe(true);
  tab.kill();
  const next = await openTab();
  await pass();
  expect([await recentLines(next), await tally(next)]).toEqual([['AS-F'], { played: 2, won: 0 }]);
});

test('a dead end is lost and is not offered to resume, until it is undone', async () => {
  const tab = await openDeal();
  playOn(tab, 1);
  const live = tab.game.id;
  const [{ variant, seed, moves }] = loadFixture('dead-ends');
  deal(tab, seed, variant);
  play(tab, moves.join('.'));
  tab.saves.noteDeadEnd();
  const next = await tab.reload();
  await pass();
  expect(idsOf(await next.saves.recentGames({ outcome: 'lost' }))).toEqual([tab.game.id]);
  expect(idsOf(await next.saves.gamesToResume())).toEqual([live]);
  next.dispatch({ type: 'undo' });
  expect(idsOf(await next.saves.gamesToResume())).toContain(tab.game.id);
});

test('a game with no move left is lost without being told so', async () => {
  const tab = await openDeal();
  deal(tab, '1', 'russian');
  const next = () => legalMoves(positionOf(tab.game))[0];
  while (next() && tab.game.cursor < 60) tab.dispatch({ type: 'move', move: next() });
  expect(next()).toBeUndefined();
  expect(await tab.saves.recentGames()).toMatchObject([{ outcome: 'lost' }]);
});

test('each tab knows the games on the others’ tables', async () => {
  const [first, second] = [await openDeal(), await openTab(DEAL)];
  deal(second, '9');
  await pass();
  expect(idsOf(await second.saves.gamesInPlay())).toContain(first.game.id);
  first.setCached(true);
  await pass();
  expect(idsOf(await second.saves.gamesInPlay())).not.toContain(first.game.id);
});

test('the largest stored values spoil nothing that comes after them', async () => {
  const tab = await openDeal();
  playOn(tab, 1);
  await pass();
  tab.kill();
  localStorage.clear();
  const records = await storedRecords();
  const game = { ...records.current, order: LAST_DATE, savedAt: LAST_DATE, elapsedMs: Number.MAX_SAFE_INTEGER };
  const last = { id: 'last', variant: 'yukon', seed: '1', playedAt: LAST_DATE, endedAt: LAST_DATE };
  await storeRecords({ current: game, [`game:${game.id}`]: game, 'results:0': { version: 2, results: [last] } });
  const next = await openTab();
  await pass(500);
  win(next);
  await pass();
  const after = await next.reload();
  expect([(await tally(after)).won, next.notices, after.notices]).toEqual([1, [], []]);
});

test('a half-entered position outlasts a reload', async () => {
  const tab = await openTab();
  tab.saves.noteSetUp('half');
  const next = await tab.reload();
  expect(next.saves.setUp()).toBe('half');
  next.saves.noteSetUp(undefined);
  expect(next.saves.setUp()).toBeUndefined();
});
