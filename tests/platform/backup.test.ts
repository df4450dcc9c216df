import { describe, expect, test, vi } from 'vitest';
import { encodePiles } from '../../src/engine/board';
import { newGame } from '../../src/game/game';
import { standingOf } from '../../src/game/records/learning';
import { figuresByVariant } from '../../src/game/records/statistics';
import { dealPosition } from '../../src/variants';
import { describeBackupProblem, describeDamagedGames } from '../../src/words/backups';
import { unwrap } from '../fixtures/load';
import { changeDevice, fillDisk, inTime, openTab, pass, storedRecords, storeRecords } from './browser';
import { DEAL, deal, fileOf, lineIn, openDeal, play, playOn, recentLines, tally, win } from './play';

const NOTHING = { games: 0, played: 0, won: 0, settings: 0, progress: 0 };
const EVERYTHING = { games: 2, played: 2, won: 1, settings: 1 };

const exportFrom = async (tab) => (await inTime(tab.saves.exportBackup())).text;
const read = (tab, content) => inTime(tab.saves.readBackup(fileOf(content)));

async function importInto(tab, content) {
  const pending = unwrap(await read(tab, content));
  expect(await inTime(pending.apply())).toBe(true);
  return pending;
}

/** A won game, one in progress and one changed setting, from another device. */
async function backupFromElsewhere() {
  const tab = await openDeal();
  win(tab);
  deal(tab, '4');
  playOn(tab, 1);
  tab.dispatch({ type: 'settings', changes: { toldOfOfflinePlay: true } });
  const text = await exportFrom(tab);
  await pass();
  changeDevice();
  return text;
}

test('an import adds what it showed, and a second changes nothing', async () => {
  const backup = await backupFromElsewhere();
  const tab = await openTab('?seed=2');
  play(tab, 'AS-F');
  expect(unwrap(await read(tab, backup))).toMatchObject(EVERYTHING);
  expect(await tally(tab)).toEqual({ played: 1, won: 0 });

  await importInto(tab, backup);
  expect(await tally(tab)).toEqual({ played: 3, won: 1 });
  expect(tab.store.state.settings).toMatchObject({ autoMove: 'off', toldOfOfflinePlay: false });
  const stored = await storedRecords();
  expect(await importInto(tab, backup)).toMatchObject(NOTHING);
  expect(await storedRecords()).toEqual(stored);
  expect(lineIn((await openTab(DEAL)).game)).toBe('AD-F');
});

test('an older backup takes no moves away, and restores statistics that were reset', async () => {
  const tab = await openDeal();
  playOn(tab, 1);
  const backup = await exportFrom(tab);
  playOn(tab, 2);
  await inTime(tab.saves.resetStatistics());
  expect(await importInto(tab, backup)).toMatchObject({ ...NOTHING, played: 1 });
  expect(await recentLines(tab)).toEqual(['AD-F.5S-1.JH-6']);
  expect(await tally(tab)).toEqual({ played: 1, won: 0 });
});

test('a game played on, on two devices, is kept both ways and counted once', async () => {
  const backup = await backupFromElsewhere();
  const playElsewhere = async (move) => {
    changeDevice();
    await importInto(await openTab(), backup);
    const tab = await openTab(DEAL);
    play(tab, move);
    await pass();
    return tab;
  };
  const rival = await exportFrom(await playElsewhere('5S-1'));
  const tab = await playElsewhere('8H-4');
  expect(await importInto(tab, rival)).toMatchObject({ ...NOTHING, games: 1 });
  expect(await importInto(tab, rival)).toMatchObject(NOTHING);
  expect(lineIn(tab.game)).toBe('AD-F.8H-4');
  expect(await recentLines(tab)).toEqual(expect.arrayContaining(['AD-F.5S-1', 'AD-F.8H-4']));
  expect(await tally(tab)).toEqual({ played: 2, won: 1 });
});

test('an import that fails at its last write leaves nothing behind', async () => {
  const backup = await backupFromElsewhere();
  const tab = await openTab();
  await pass();
  const stored = await storedRecords();
  const pending = unwrap(await read(tab, backup));
  fillDisk((key) => key === 'settings');
  expect(await inTime(pending.apply())).toBe(false);
  expect(await storedRecords()).toEqual(stored);
  expect([await tally(tab), await recentLines(tab)]).toEqual([{ played: 0, won: 0 }, []]);
});

test('on an untouched table, the other device’s game goes on, with its clock as shown and the same figures', async () => {
  const first = await openDeal();
  win(first);
  deal(first, '4');
  playOn(first, 1);
  await pass(1200);
  const figuresIn = async (tab) => figuresByVariant(await inTime(tab.saves.results()), tab.game.id);
  const [backup, { id }] = [await exportFrom(first), first.game];
  const figures = await figuresIn(first);
  changeDevice();
  const tab = await openTab();
  await importInto(tab, backup);
  expect(tab.game).toMatchObject({ id, cursor: 1, elapsedMs: 1200 });
  expect(await figuresIn(tab)).toEqual(figures);
  expect([figures[0][1].streak, tab.notices]).toEqual([1, []]);
});

test('every game of a long backup arrives', async () => {
  const { games, ...rest } = JSON.parse(await backupFromElsewhere());
  const copies = Array.from({ length: 650 }, (_, index) => ({ ...games[0], id: `copy${index}-` }));
  const tab = await openTab('?seed=2');
  play(tab, 'AS-F');
  expect(await importInto(tab, JSON.stringify({ ...rest, games: copies }))).toMatchObject({ games: 650 });
  expect(JSON.parse(await exportFrom(await tab.reload())).games).toHaveLength(651);
});

test('a damaged stored game is named, and the sound ones arrive', async () => {
  const first = await openTab('?seed=1&variant=klondike');
  play(first, 'S');
  const key = `game:${first.game.id}`;
  deal(first, '2');
  play(first, 'AS-F');
  await pass();
  await storeRecords({ [key]: { ...(await storedRecords())[key], turns: 'S S KS-F' } });
  const backup = (await exportFrom(first)).replace('"games":[', '"games":[7,');
  changeDevice();
  const tab = await openTab();
  const { damaged } = await importInto(tab, backup);
  expect(describeDamagedGames(damaged)).toMatch(/^2 games are damaged.*game 1 of the file, Klondike.* #1\.$/);
  expect(await recentLines(tab)).toHaveLength(1);
});

test('a game of an entered board is saved and carried over, uncounted, and a board that cannot be is named', async () => {
  const board = encodePiles(dealPosition({ variant: 'yukon', seed: '4' }).piles);
  const first = await openDeal();
  first.dispatch({ type: 'open', game: newGame({ variant: 'yukon', seed: '', board }) });
  playOn(first, 2);
  const backup = await exportFrom(await first.reload());
  changeDevice();
  const tab = await openTab();
  expect(unwrap(await read(tab, backup.replaceAll(board, board.slice(1)))).damaged).toHaveLength(1);
  expect(await importInto(tab, backup)).toMatchObject({ games: 1, played: 0 });
  expect([tab.game.board, lineIn(tab.game)]).toEqual([board, 'AD-F.5S-1']);
});

test('an export says that it is incomplete when the database cannot be read', async () => {
  const before = await openDeal();
  win(before);
  deal(before, '4');
  playOn(before, 1);
  expect(await inTime(before.saves.exportBackup())).toMatchObject({ games: 2, isComplete: true });
  await pass();
  before.kill();
  vi.spyOn(indexedDB, 'open').mockReturnValue({});
  expect(await inTime((await openTab()).saves.exportBackup())).toMatchObject({ games: 1, isComplete: false });
});

test('progress and reviews survive a killed page, and merge between tabs and devices', async () => {
  const line = { variant: 'yukon', seed: '8', moves: ['AD-F'] };
  const mistake = { ...line, played: '5S-1', answer: ['JH-6'], turn: 2, at: 1000, kind: 'wrong-king' };
  const twin = { ...mistake, moves: ['AS-F'] };
  const review = {
    turns: 9,
    decisions: 5,
    accuracy: 0.8,
    luck: -0.2,
    inaccuracies: 0,
    mistakes: 1,
    blunders: 0,
    kinds: { gap: 1 },
  };
  const first = await openDeal();
  playOn(first, 1);
  first.saves.noteReview(first.game.id, review);
  first.saves.addLearning({ lessons: ['a'], mistakes: [mistake, twin], puzzles: [{ ...line, standing: 'solved' }] });
  first.kill();
  const [second, third] = [await openTab(), await openTab()];
  second.saves.addLearning({ lessons: ['b', 'a'] });
  await pass();
  const backup = await exportFrom(third);

  changeDevice();
  const tab = await openTab();
  tab.saves.addLearning({ lessons: ['b'], puzzles: [{ ...line, standing: 'seen' }] });
  expect(standingOf(await inTime(tab.saves.learning()), line)).toBe('seen');
  expect(await importInto(tab, backup)).toMatchObject({ progress: 4, reviews: 1 });
  expect(await importInto(tab, backup)).toMatchObject({ ...NOTHING, reviews: 0 });
  const next = await tab.reload();
  const learning = await inTime(next.saves.learning());
  expect(learning).toMatchObject({ lessons: ['b', 'a'], mistakes: [mistake, twin] });
  expect([standingOf(learning, mistake), standingOf(learning, twin)]).toEqual(['solved', undefined]);
  expect(await inTime(next.saves.results())).toMatchObject([{ review }]);
});

describe('a file', () => {
  const utf16 = (text) => Buffer.from(text, 'utf16le');
  const reversed = (_key, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

  test.each([
    ['a byte order mark', (text) => `\ufeff${text}`],
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['tabs, and keys reordered', (text) => JSON.stringify(JSON.parse(text), reversed, '\t')],
  ])('reads the same with %s', async (_, edit) => {
    const backup = await backupFromElsewhere();
    const tab = await openTab();
    expect(await importInto(tab, edit(backup))).toMatchObject(EVERYTHING);
    expect(unwrap(await read(tab, backup))).toMatchObject(NOTHING);
  });

  test.each([
    [/is empty/, () => ' \n'],
    [/not a Yukon Solitaire backup/, () => new Uint8Array([0x89, 0x50, 0x4e, 0x47])],
    [/not a Yukon Solitaire backup/, () => '{"name": "a package"}'],
    [/not a Yukon Solitaire backup/, () => 'null'],
    [/cut off/, (text) => text.slice(0, text.length / 2)],
    [/cut off/, (text) => text.slice(0, text.lastIndexOf('}', text.length - 3) + 1)],
    [/not valid JSON/, (text) => text.replace(':', '')],
    [/newer version/, (text) => text.replace('"version":2', '"version":3')],
    [/it has a missing or wrong “results”/, (text) => text.replace('"results"', '"resuits"')],
    [/newer version/, (text) => text.replaceAll('"variant":"yukon"', '"variant":"pyramid"')],
    [
      /result 1 has a missing or wrong “endedAt”/,
      (text) => text.replace(/"endedAt":\d+/, '"endedAt":9007199254740991'),
    ],
    [/UTF-16 with no byte order mark/, utf16],
    [/UTF-16 with no byte order mark/, (text) => utf16(text).swap16()],
    [/a game has more than 1,000,000 moves/, (text) => text.replaceAll('"AD-F"', `"${'AD-F '.repeat(1_000_000)}AD-F"`)],
    [/more than 500,000 games/, (text) => text.replace('"games":[', `"games":[${'{},'.repeat(499_999)}`)],
    [
      /more than 1,000 copies of one game/,
      (text) => text.replace(/^\{"version":2,"id".*,\n/m, (game) => game.repeat(1001)),
    ],
    [/result 3 has a missing or wrong/, (text) => text.replace(/\]\}\n$/, ',7]}')],
  ])('is refused with %s (%#)', async (cause, edit) => {
    const backup = await backupFromElsewhere();
    expect(describeBackupProblem((await read(await openTab(), edit(backup))).error)).toMatch(cause);
  });

  test('over 200 MB is refused unread', async () => {
    const file = { size: 200_000_001, text: vi.fn() };
    expect((await inTime((await openTab()).saves.readBackup(file))).error).toEqual({ kind: 'too-large', limit: 200 });
    expect(file.text).not.toHaveBeenCalled();
  });
});
