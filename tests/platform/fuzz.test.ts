import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { parseBackup } from '../../src/platform/backup-file';
import { gameSchema, parse } from '../../src/platform/storage/formats';
import { isAhead, mergeAll } from '../../src/platform/storage/version-vector';
import { describeBackupProblem } from '../../src/words/backups';
import { changeDevice, FakeStorage, inTime, openTab, pass, storedRecords, storeRecords } from './browser';
import { fileOf, recentLines } from './play';
import { VERSION_1 } from './released';

function pathsIn(value) {
  if (typeof value !== 'object' || value === null) return [[]];
  return [[], ...Object.keys(value).flatMap((key) => pathsIn(value[key]).map((path) => [key, ...path]))];
}

function replaced(value, [key, ...rest], replacement) {
  if (key === undefined) return replacement;
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
    [key]: replaced(value[key], rest, replacement),
  });
}

/** The value with one part, at any depth, swapped for something else. */
function spoilt(value, shallowest = 0) {
  const paths = pathsIn(value).filter(({ length }) => length >= shallowest);
  const nearMisses = fc.constantFrom(undefined, -1, 2, 0.5, 1e300, '', '7', 'KD-F', 'AD-F.', 'russian', '__proto__');
  return fc
    .tuple(fc.constantFrom(...paths), fc.oneof(nearMisses, fc.jsonValue({ maxDepth: 2 })))
    .map(([path, replacement]) => replaced(value, path, replacement));
}

async function expectToStart(search, options) {
  const tab = await openTab(search, options);
  await inTime(tab.saves.results());
  expect(tab.game.cursor).toBeLessThanOrEqual(tab.game.turns.length);
  for (const { id } of await tab.saves.recentGames()) await tab.saves.loadGame(id);
  await pass();
  expect(tab.notices.filter(({ type }) => type === 'saving')).toEqual([]);
  return tab;
}

test('whatever is wrong with one database record, the game starts and at most one game is set aside', async () => {
  const starts = fc.asyncProperty(spoilt(VERSION_1.database, 1), async (records) => {
    changeDevice();
    await storeRecords(records);
    const tab = await expectToStart('');
    expect((await recentLines(tab)).length).toBeGreaterThanOrEqual(3);
    expect(Object.keys(await storedRecords()).filter((key) => key.startsWith('aside:')).length).toBeLessThanOrEqual(1);
  });
  await fc.assert(starts, { seed: 4, numRuns: 150 });
});

test('whatever is wrong with the journal and the tab’s note, the game starts with the database’s games', async () => {
  const spoiltItems = (items) =>
    fc.record(
      Object.fromEntries(
        Object.entries(items).map(([key, text]) => [
          key,
          spoilt(JSON.parse(text)).map((value) => String(JSON.stringify(value))),
        ]),
      ),
    );
  const starts = fc.asyncProperty(
    spoiltItems(VERSION_1.localStorage),
    spoiltItems(VERSION_1.sessionStorage),
    async (local, session) => {
      changeDevice();
      await storeRecords(VERSION_1.database);
      vi.stubGlobal('localStorage', new FakeStorage(local));
      const tab = await expectToStart('?seed=6&variant=yukon', { session: new FakeStorage(session), type: 'reload' });
      expect((await recentLines(tab)).length).toBeGreaterThanOrEqual(4);
    },
  );
  await fc.assert(starts, { seed: 5, numRuns: 100 });
});

test('any file gives a backup or a short sentence', async () => {
  const text = VERSION_1.backup;
  const place = fc.nat(text.length);
  const files = fc.oneof(
    fc.uint8Array(),
    spoilt(JSON.parse(text)).map((value) => String(JSON.stringify(value))),
    fc.tuple(place, fc.nat(9), fc.string()).map(([at, gap, typed]) => text.slice(0, at) + typed + text.slice(at + gap)),
  );
  const isAnswered = fc.asyncProperty(files, async (content) => {
    const backup = await parseBackup(fileOf(content));
    if (backup.ok) expect(backup.value.games.length).toBeLessThanOrEqual(4);
    else expect(describeBackupProblem(backup.error)).toMatch(/^This .{10,120}\.$/);
  });
  await fc.assert(isAnswered, { seed: 6, numRuns: 1500 });
});

test('a backup cut off anywhere is said to be', async () => {
  for (let length = 1; length < VERSION_1.backup.trim().length; length++) {
    expect((await parseBackup(fileOf(VERSION_1.backup.slice(0, length)))).error.kind).toBe('cut-off');
  }
});

test('in whatever order copies of a game arrive, each line is kept once, and arriving again changes nothing', () => {
  const origin = parse(gameSchema, JSON.parse(VERSION_1.backup).games[0]).value;
  // Each step either goes on from a copy in its own tab, if nothing has yet, or opens it in a new one.
  const histories = fc.array(fc.tuple(fc.nat(), fc.boolean()), { maxLength: 12 }).map((steps) => {
    const copies = [origin];
    for (const [choice, isSameTab] of steps) {
      const parent = copies[choice % copies.length];
      const isLatest = parent === copies.filter(({ tabId }) => tabId === parent.tabId).at(-1);
      const tabId = isSameTab && isLatest ? parent.tabId : String(copies.length).padStart(8, 's');
      const edits = { ...parent.edits, [tabId]: (parent.edits[tabId] ?? 0) + 1 };
      copies.push({ ...parent, tabId, edits, turns: `${parent.turns} ${copies.length}` });
    }
    return copies;
  });
  const arrivals = histories.chain((copies) => fc.shuffledSubarray(copies, { minLength: copies.length }));
  const keepsAll = fc.property(arrivals, (copies) => {
    const games = mergeAll(copies);
    for (const copy of copies) expect(games.some((kept) => !isAhead(copy, kept))).toBe(true);
    const ends = copies.filter((copy) => copies.every((other) => other === copy || isAhead(copy, other)));
    expect(games.length).toBe(ends.length);
    expect(new Set(mergeAll([...games, ...copies]))).toEqual(new Set(games));
  });
  fc.assert(keepsAll, { seed: 7, numRuns: 1000 });
});
