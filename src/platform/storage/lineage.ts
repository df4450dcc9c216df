import { forkId } from '../../game/saves';
import type { GameRecord } from './formats';

/*
 * Copies of one game meet from other tabs, the journal and backups. Each carries a version vector, `edits`, which
 * tells whether one grew out of the other or they went separate ways. No clock is trusted with that.
 */

export type Games = Map<string, GameRecord>;

/** A sitting is one tab's time with one game on its table. */
export function newSitting(): string {
  return Math.random().toString(36).slice(2, 10).padEnd(8, '0');
}

/** Whether they differ in nothing that a move, Undo, Redo or Restart changes. */
export function isSameLine(a: GameRecord, b: GameRecord): boolean {
  return a.turns === b.turns && a.cursor === b.cursor && a.timing === b.timing && a.helped === b.helped;
}

/** Whether `a` has edits that `b` has not seen. */
export function hasNews(a: GameRecord, b: GameRecord): boolean {
  return Object.entries(a.edits).some(([sitting, count]) => count > (b.edits[sitting] ?? 0));
}

/** What `record` comes to among `games`: itself, a later state of it, or a fork where it would overwrite other moves. */
export function standing(games: Games, record: GameRecord): GameRecord {
  const held = games.get(record.id);
  if (!held) return record;
  const [isAhead, isBehind] = [hasNews(record, held), hasNews(held, record)];
  if (isAhead !== isBehind) return isAhead ? record : held;
  if (isAhead || !isSameLine(held, record)) {
    // The name depends on the record alone, so that meeting it again makes no second fork.
    return standing(games, { ...record, id: forkId(record.id, record.sitting) });
  }
  if (record.elapsedMs <= held.elapsedMs && record.savedAt <= held.savedAt) return held;
  return {
    ...held,
    elapsedMs: Math.max(held.elapsedMs, record.elapsedMs),
    savedAt: Math.max(held.savedAt, record.savedAt),
  };
}

export function shelve(games: Games, record: GameRecord): GameRecord {
  const kept = standing(games, record);
  games.set(kept.id, kept);
  return kept;
}

export function latestFirst(records: Iterable<GameRecord>): GameRecord[] {
  return [...records].sort((a, b) => b.savedAt - a.savedAt);
}
