import * as v from 'valibot';
import { withCommas } from '../engine/names';
import { failure, type Outcome, success } from '../engine/outcome';
import type { Position } from '../engine/position';
import type { BackupFile } from '../game/ports/saves';
import { type Result, resultIdOf } from '../game/records/results';
import type { Settings } from '../game/settings';
import { inSlices } from '../util/slices';
import { dealPosition } from '../variants';
import {
  type GameRecord,
  gameSchema,
  isFromNewerVersion,
  knownSettings,
  progress,
  resultSchema,
  settings,
  VERSION,
} from './storage/formats';
import { readTurn, turnsIn } from './storage/game-record';

const FORMAT = 'yukon-solitaire-backup';
const MEGABYTE = 1_000_000;

// The limits, which docs/saves.md states.
const MOST_MEGABYTES = 20;
const MOST_GAMES = 50_000;
const MOST_MOVES = 1_000_000;
/** The copies of one game are compared pair by pair. */
const MOST_COPIES = 200;

const NOT_A_BACKUP = 'This file is not a Yukon Solitaire backup';
const TOO_LARGE = 'This backup is too large';

export interface Backup {
  readonly games: readonly GameRecord[];
  readonly results: readonly Result[];
  readonly settings: Partial<Settings>;
  readonly progress: readonly string[];
}

const outline = v.object({
  version: v.literal(VERSION),
  settings,
  progress,
  games: v.array(v.unknown()),
  results: v.array(v.unknown()),
});

/** JSON with a game or a result on each line, which editors and mail cope with better than one endless line. */
export function formatBackup({ games, results, settings, progress }: Backup, exportedAt: Date): string {
  const list = (items: readonly unknown[]): string => `[${items.map((item) => `\n${JSON.stringify(item)}`).join()}\n]`;
  const head = JSON.stringify({ format: FORMAT, version: VERSION, exportedAt, settings }).slice(0, -1);
  return `${head},\n"progress":${list(progress)},\n"games":${list(games)},\n"results":${list(results)}}\n`;
}

export async function parseBackup(file: BackupFile): Promise<Outcome<Backup>> {
  if (file.size > MOST_MEGABYTES * MEGABYTE) {
    const megabytes = Math.ceil((10 * file.size) / MEGABYTE) / 10;
    return failure(`This file is too large: it has ${megabytes} MB, and a backup has at most ${MOST_MEGABYTES} MB.`);
  }
  const text = await file.text().catch(() => undefined);
  if (text === undefined) return failure('The file could not be read. It may have been moved or deleted.');
  const json = parseJson(text.trim());
  return json.ok ? inSlices(validate(json.value)) : json;
}

function parseJson(text: string): Outcome<unknown> {
  if (text === '') return failure('This file is empty.');
  try {
    return success(JSON.parse(text));
  } catch {
    if (text.slice(0, 3).includes('{\0'))
      return failure('This file is UTF-16 with no byte order mark. Save it as UTF-8.');
    if (!text.startsWith('{')) return failure(`${NOT_A_BACKUP}: it is not JSON.`);
    if (isLeftOpen(text)) return failure('This file is cut off: its end is missing. Export or copy it again.');
    return failure('This file is damaged: it is not valid JSON.');
  }
}

/** Whether the text ends inside a bracket. */
function isLeftOpen(text: string): boolean {
  let depth = 0;
  for (const [bracket] of text.matchAll(/[{}[\]]/g)) depth += bracket === '{' || bracket === '[' ? 1 : -1;
  return depth > 0;
}

function* validate(json: unknown): Generator<void, Outcome<Backup>> {
  if (!v.is(v.object({ format: v.literal(FORMAT) }), json)) return failure(`${NOT_A_BACKUP}.`);
  const { success: isSound, output, issues } = v.safeParse(outline, json, { abortEarly: true });
  if (!isSound) return refusal('it', issues[0]);
  if (output.games.length > MOST_GAMES)
    return failure(`${TOO_LARGE}: it has more than ${withCommas(MOST_GAMES)} games.`);

  const games = yield* validateEach('game', gameSchema, output.games);
  if (!games.ok) return games;
  const results = yield* validateEach('result', resultSchema, output.results);
  if (!results.ok) return results;

  const copies = new Map<string, number>();
  for (const [index, { id, turns }] of games.value.entries()) {
    const count = (copies.get(resultIdOf(id)) ?? 0) + 1;
    copies.set(resultIdOf(id), count);
    if (count > MOST_COPIES) return failure(`${TOO_LARGE}: it has more than ${MOST_COPIES} copies of one game.`);
    const moves = turns.length > MOST_MOVES ? turns.split(/[ .]/, MOST_MOVES + 1).length : 0;
    if (moves > MOST_MOVES)
      return failure(`${TOO_LARGE}: game ${index + 1} has more than ${withCommas(MOST_MOVES)} moves.`);
  }
  for (const [index, game] of games.value.entries()) {
    if (!(yield* obeysRules(game)))
      return failure(`This backup is damaged: game ${index + 1} has moves that break the rules.`);
  }
  return success({ ...output, games: games.value, results: results.value, settings: knownSettings(output.settings) });
}

function* validateEach<T>(
  noun: string,
  schema: v.GenericSchema<unknown, T>,
  items: readonly unknown[],
): Generator<void, Outcome<T[]>> {
  const valid: T[] = [];
  for (const item of items) {
    const parsed = v.safeParse(schema, item, { abortEarly: true });
    if (!parsed.success) return refusal(`${noun} ${valid.length + 1}`, parsed.issues[0]);
    valid.push(parsed.output);
    yield;
  }
  return success(valid);
}

/** Keeps no position but the last, so that a game of any length needs little memory. */
function* obeysRules(record: GameRecord): Generator<void, boolean> {
  const written = turnsIn(record);
  let position: Position | undefined = dealPosition(record);
  for (const text of written) {
    position = (yield* readTurn(position, text))?.position;
    if (!position) return false;
  }
  yield;
  return record.cursor <= written.length;
}

function refusal(subject: string, issue: v.BaseIssue<unknown>): Outcome<never> {
  if (isFromNewerVersion(issue)) {
    return failure('This backup is from a newer version of the game. Update the game, then import it again.');
  }
  const field = issue.path?.[0]?.key;
  const flaw = field === undefined ? 'cannot be read' : `has a missing or wrong “${field}”`;
  return failure(`This backup is damaged: ${subject} ${flaw}.`);
}
