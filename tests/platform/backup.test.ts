import { describe, expect, test, vi } from 'vitest';
import { unwrap } from '../fixtures/load';
import { changeDevice, fillDisk, inTime, openTab, pass, storedRecords } from './browser';
import { DEAL, deal, fileOf, lineIn, openDeal, play, playOn, recentLines, tally, win } from './play';

const NOTHING = { games: 0, played: 0, won: 0, settings: 0, progress: 0 };
const EVERYTHING = { games: 2, played: 2, won: 1, settings: 1 };

const exportFrom = async (tab) => unwrap(await inTime(tab.saves.exportBackup())).text;
const read = (tab, content) => inTime(tab.saves.readBackup(fileOf(content)));

async function importInto(tab, content) {
  const pending = unwrap(await read(tab, content));
  unwrap(await inTime(pending.apply()));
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
  expect((await inTime(pending.apply())).error).toMatch(/Nothing was imported/);
  expect(await storedRecords()).toEqual(stored);
  expect([await tally(tab), await recentLines(tab)]).toEqual([{ played: 0, won: 0 }, []]);
});

/** The backup with its game in progress replaced by `count` others, all saved after anything on the device. */
function withNewerGames(backup, count) {
  const { games, ...rest } = JSON.parse(backup);
  const game = games.find(({ win }) => !win);
  const copy = (_, index) => ({ ...game, id: `copy-${index}`, savedAt: Date.now() + 1e6 + index });
  return JSON.stringify({ ...rest, games: Array.from({ length: count }, copy) });
}

test.each([
  [150, { games: 150, crowdedOut: 0 }],
  [503, { games: 500, crowdedOut: 3 }],
])('importing %i newer games pushes out none that was played here, then or later', async (count, summary) => {
  const backup = await backupFromElsewhere();
  const tab = await openTab('?seed=2');
  play(tab, 'AS-F');
  const { id } = tab.game;
  deal(tab, '4');
  expect(await importInto(tab, withNewerGames(backup, count))).toMatchObject(summary);
  playOn(tab, 1);
  await pass();
  const recent = await (await tab.reload()).saves.recentGames();
  expect(recent).toHaveLength(summary.games + 2);
  expect(recent.map((game) => game.id)).toContain(id);
});

test('an export says what it lacks when the database cannot be read', async () => {
  const before = await openDeal();
  win(before);
  deal(before, '4');
  playOn(before, 1);
  expect(unwrap(await inTime(before.saves.exportBackup())).warning).toBeUndefined();
  await pass();
  before.kill();
  vi.spyOn(indexedDB, 'open').mockReturnValue({});
  const tab = await openTab();
  expect(unwrap(await inTime(tab.saves.exportBackup())).warning).toMatch(
    /could not be read.*only 1 game and 0 results/,
  );
});

test('progress survives a killed page, and merges by union between tabs and devices', async () => {
  const puzzle = `mistake:${'AD-F.'.repeat(800)}`;
  const first = await openTab();
  for (const key of ['lesson:1', puzzle, 'lesson:1']) first.saves.addProgress(key);
  first.kill();
  const [second, third] = [await openTab(), await openTab()];
  second.saves.addProgress('lesson:2');
  await pass();
  expect(await inTime(third.saves.progress())).toEqual(['lesson:1', puzzle, 'lesson:2']);

  const backup = await exportFrom(third);
  changeDevice();
  const tab = await openTab();
  for (const key of ['lesson:2', 'lesson:3']) tab.saves.addProgress(key);
  expect(await importInto(tab, backup)).toMatchObject({ ...NOTHING, progress: 2 });
  expect(await importInto(tab, backup)).toMatchObject(NOTHING);
  expect(await inTime((await tab.reload()).saves.progress())).toEqual(['lesson:2', 'lesson:3', 'lesson:1', puzzle]);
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
    [/not a Yukon Solitaire backup: it is not JSON/, () => new Uint8Array([0x89, 0x50, 0x4e, 0x47])],
    [/not a Yukon Solitaire backup/, () => '{"name": "a package"}'],
    [/not a Yukon Solitaire backup/, () => 'null'],
    [/cut off/, (text) => text.slice(0, text.length / 2)],
    [/cut off/, (text) => text.slice(0, text.lastIndexOf('}', text.length - 3) + 1)],
    [/not valid JSON/, (text) => text.replace(':', '')],
    [/newer version/, (text) => text.replace('"version":1', '"version":2')],
    [/it has a missing or wrong “results”/, (text) => text.replace('"results"', '"resuits"')],
    [/newer version/, (text) => text.replace('"variant":"yukon"', '"variant":"pyramid"')],
    [/game 1 has a missing or wrong “seed”/, (text) => text.replace('"seed":"4"', '"seed":4')],
    [/UTF-16 with no byte order mark/, utf16],
    [/UTF-16 with no byte order mark/, (text) => utf16(text).swap16()],
    [/game 1 has more than 1,000,000 moves/, (text) => text.replace('AD-F', `${'AD-F '.repeat(1_000_000)}AD-F`)],
    [/more than 50,000 games/, (text) => text.replace('"games":[', `"games":[${'{},'.repeat(49_999)}`)],
    [/more than 200 copies of one game/, (text) => text.replace(/\{"version":1,"id".*,\n/, (game) => game.repeat(201))],
    [/game 1 has moves that break the rules/, (text) => text.replace('AD-F', 'KD-F')],
    [/result 3 cannot be read/, (text) => text.replace(/\]\}\n$/, ',7]}')],
  ])('is refused with %s (%#)', async (cause, edit) => {
    const backup = await backupFromElsewhere();
    expect((await read(await openTab(), edit(backup))).error).toMatch(cause);
  });

  test('over 20 MB is refused unread', async () => {
    const file = { size: 20_000_001, text: vi.fn() };
    expect((await inTime((await openTab()).saves.readBackup(file))).error).toMatch(/20.1 MB.*at most 20 MB/);
    expect(file.text).not.toHaveBeenCalled();
  });
});
