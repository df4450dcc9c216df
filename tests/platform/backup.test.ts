import { describe, expect, test, vi } from 'vitest';
import { unwrap } from '../fixtures/load';
import { changeDevice, fillDisk, inTime, openTab, pass, storedRecords } from './browser';
import { DEAL, deal, fileOf, lineIn, openDeal, play, playOn, recentLines, tally, win } from './play';

const NOTHING = { games: 0, played: 0, won: 0, settings: 0 };
const EVERYTHING = { games: 2, played: 2, won: 1, settings: 1 };

const exportFrom = async (tab) => unwrap(await inTime(tab.saves.exportBackup()));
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

describe('a file', () => {
  const utf16 = (text) => Buffer.from(text, 'utf16le');
  const reversed = (_key, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

  test.each([
    ['a byte order mark', (text) => `\ufeff${text}`],
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['UTF-16', (text) => utf16(`\ufeff${text}`)],
    ['UTF-16 and no mark', utf16],
    ['big-endian UTF-16', (text) => utf16(`\ufeff${text}`).swap16()],
    ['big-endian UTF-16 and no mark', (text) => utf16(text).swap16()],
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
    [/game 1 has a missing or wrong “variant”/, (text) => text.replace('"variant":"yukon"', '"variant":"spider"')],
    [/game 1 has moves that break the rules/, (text) => text.replace('AD-F', 'KD-F')],
    [/result 3 cannot be read/, (text) => text.replace(/\]\}\n$/, ',7]}')],
  ])('is refused with %s (%#)', async (cause, edit) => {
    const backup = await backupFromElsewhere();
    expect((await read(await openTab(), edit(backup))).error).toMatch(cause);
  });

  test('over 20 MB is refused unread', async () => {
    const file = { size: 20_000_001, arrayBuffer: vi.fn() };
    expect((await inTime((await openTab()).saves.readBackup(file))).error).toMatch(/20.1 MB.*at most 20 MB/);
    expect(file.arrayBuffer).not.toHaveBeenCalled();
  });
});
