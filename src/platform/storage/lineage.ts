import { forkId, resultIdOf } from '../../game/ports/saves';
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

/** Whether one is the other, or grew out of it. */
function isInLine(a: GameRecord, b: GameRecord): boolean {
  const isAhead = hasNews(a, b);
  return isAhead !== hasNews(b, a) || (!isAhead && isSameLine(a, b));
}

/** The game, or the fork of it, that `record` is a state of. Two devices may have named the same fork differently. */
function lineFor(games: Games, record: GameRecord): GameRecord | undefined {
  const namesake = games.get(record.id);
  if (namesake && isInLine(namesake, record)) return namesake;
  const origin = resultIdOf(record.id);
  return [...games.values()].find((held) => resultIdOf(held.id) === origin && isInLine(held, record));
}

/** What `record` comes to among `games`: itself, a later state of it, or a fork where it would overwrite other moves. */
export function standing(games: Games, record: GameRecord): GameRecord {
  const held = lineFor(games, record);
  if (!held) {
    let { id } = record;
    while (games.has(id)) id = forkId(id, record.sitting);
    return { ...record, id };
  }
  if (hasNews(record, held)) return { ...record, id: held.id };
  if (hasNews(held, record)) return held;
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
