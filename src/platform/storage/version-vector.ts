import { resultIdOf } from '../../game/records/results';
import type { GameRecord } from './formats';

/*
 * Copies of one game meet: from two tabs, from a journal and the database, from a backup. Dates cannot say which to
 * keep, since clocks differ, and the later copy may lack moves that were made in the earlier. So each copy carries a
 * version vector, `edits`: for every tab that has changed the game, how many changes it has made.
 *
 *   {a: 3}       and {a: 3, b: 2}   tab b played on from tab a's copy, so the second replaces the first
 *   {a: 4}       and {a: 3, b: 2}   each has a change that the other lacks, so both are kept, one as a fork
 *   {a: 3, b: 2} and {a: 3, b: 2}   the same moves, so only the clock may differ, and the longer time is kept
 */

/** A tab takes a new id for each game that it opens. */
export function newTabId(): string {
  return Math.random().toString(36).slice(2, 10).padEnd(8, '0');
}

/** Whether they differ in nothing that a move, Undo, Redo or Restart changes. */
export function haveSameMoves(a: GameRecord, b: GameRecord): boolean {
  return (
    a.turns === b.turns &&
    a.cursor === b.cursor &&
    a.timing === b.timing &&
    a.helped === b.helped &&
    a.board === b.board
  );
}

/** Whether `a` has edits that `b` lacks. */
export function isAhead(a: GameRecord, b: GameRecord): boolean {
  return Object.entries(a.edits).some(([tabId, count]) => count > (b.edits[tabId] ?? 0));
}

/** Whether keeping only one of them would lose moves. */
function haveDiverged(a: GameRecord, b: GameRecord): boolean {
  return isAhead(a, b) ? isAhead(b, a) : !isAhead(b, a) && !haveSameMoves(a, b);
}

/** What `record` becomes among the `held` games: itself, a later copy of it, or a fork with an id of its own. */
export function merge(held: readonly GameRecord[], record: GameRecord): GameRecord {
  const copies = held.filter(({ id }) => resultIdOf(id) === resultIdOf(record.id));
  const related = copies.filter((copy) => !haveDiverged(copy, record));
  // Two devices may have given the same fork different ids.
  const copy = related.find(({ id }) => id === record.id) ?? related[0];
  if (!copy) {
    const taken = new Set(copies.map(({ id }) => id));
    let { id } = record;
    while (taken.has(id)) id += `~${record.tabId}`;
    return { ...record, id };
  }
  if (isAhead(record, copy)) return { ...record, id: copy.id };
  if (isAhead(copy, record)) return copy;
  const latest = {
    elapsedMs: Math.max(copy.elapsedMs, record.elapsedMs),
    savedAt: Math.max(copy.savedAt, record.savedAt),
    order: Math.max(copy.order, record.order),
    outcome: copy.outcome === 'unfinished' && record.outcome === 'lost' ? record.outcome : copy.outcome,
  };
  const isNews = Object.entries(latest).some(([key, value]) => value !== copy[key as keyof typeof latest]);
  return isNews ? { ...copy, ...latest } : copy;
}

/** The copies of each game, by the id of the result that they share. */
export function byResult(records: readonly GameRecord[]): Map<string, GameRecord[]> {
  const groups = new Map<string, GameRecord[]>();
  for (const record of records) {
    const id = resultIdOf(record.id);
    if (!groups.get(id)?.push(record)) groups.set(id, [record]);
  }
  return groups;
}

export function withCopy(copies: readonly GameRecord[], copy: GameRecord): GameRecord[] {
  return [...copies.filter(({ id }) => id !== copy.id), copy];
}

/** The order of Recent games. */
export function lastPlayedFirst(a: Pick<GameRecord, 'order' | 'id'>, b: Pick<GameRecord, 'order' | 'id'>): number {
  return b.order - a.order || Number(a.id < b.id) - Number(a.id > b.id);
}

/** The games that come of merging `records` one by one, the last played first. */
export function mergeAll(records: readonly GameRecord[]): GameRecord[] {
  const add = (copies: GameRecord[], record: GameRecord): GameRecord[] => withCopy(copies, merge(copies, record));
  return [...byResult(records).values()].flatMap((group) => group.reduce(add, [])).sort(lastPlayedFirst);
}
