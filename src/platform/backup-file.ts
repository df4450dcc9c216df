import * as v from 'valibot';
import { failure, type Outcome, success } from '../engine/outcome';
import type { BackupFile } from '../game/ports/saves';
import type { Result } from '../game/records/statistics';
import type { Settings } from '../game/settings';
import {
  type GameRecord,
  gameSchema,
  isFromNewerVersion,
  knownSettings,
  resultSchema,
  settingValues,
  VERSION,
} from './storage/formats';
import { isPlayable } from './storage/game-record';
import { pacer } from './storage/pace';

const FORMAT = 'yukon-solitaire-backup';
const MEGABYTE = 1_000_000;
const LARGEST_FILE = 20 * MEGABYTE;

const NOT_A_BACKUP = 'This file is not a Yukon Solitaire backup';

export interface Backup {
  readonly games: readonly GameRecord[];
  readonly results: readonly Result[];
  readonly settings: Partial<Settings>;
}

const outline = v.object({
  version: v.literal(VERSION),
  settings: settingValues,
  games: v.array(v.unknown()),
  results: v.array(v.unknown()),
});

/** JSON with a game or a result on each line, which editors and mail cope with better than one endless line. */
export function formatBackup({ games, results, settings }: Backup, exportedAt: Date): string {
  const list = (items: readonly unknown[]): string => `[${items.map((item) => `\n${JSON.stringify(item)}`).join()}\n]`;
  const head = JSON.stringify({ format: FORMAT, version: VERSION, exportedAt, settings }).slice(0, -1);
  return `${head},\n"games":${list(games)},\n"results":${list(results)}}\n`;
}

export async function parseBackup(file: BackupFile): Promise<Outcome<Backup>> {
  if (file.size > LARGEST_FILE) {
    const megabytes = Math.ceil((10 * file.size) / MEGABYTE) / 10;
    return failure(`This file is too large: it has ${megabytes} MB, and a backup has at most 20 MB.`);
  }
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return failure('The file could not be read. It may have been moved or deleted.');
  const json = parseJson(decode(new Uint8Array(bytes)).trim());
  return json.ok ? validate(json.value) : json;
}

/** UTF-8 or UTF-16, with or without a byte order mark: JSON begins with an ASCII character, half of which is zero. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xfe || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  return new TextDecoder(first === 0xff || second === 0 ? 'utf-16le' : 'utf-8').decode(bytes);
}

function parseJson(text: string): Outcome<unknown> {
  if (text === '') return failure('This file is empty.');
  try {
    return success(JSON.parse(text));
  } catch {
    if (!text.startsWith('{')) return failure(`${NOT_A_BACKUP}: it is not JSON.`);
    if (isLeftOpen(text)) return failure('This file is cut off: its end is missing. Export or copy it again.');
    return failure('This file is damaged: it is not valid JSON.');
  }
}

/** Whether the text ends inside a bracket. No string in a backup holds one. */
function isLeftOpen(text: string): boolean {
  let depth = 0;
  for (const [bracket] of text.matchAll(/[{}[\]]/g)) depth += bracket === '{' || bracket === '[' ? 1 : -1;
  return depth > 0;
}

async function validate(json: unknown): Promise<Outcome<Backup>> {
  if (!v.is(v.object({ format: v.literal(FORMAT) }), json)) return failure(`${NOT_A_BACKUP}.`);
  if (isFromNewerVersion(json)) {
    return failure('This backup is from a newer version of the game. Update the game, then import it again.');
  }
  const parts = v.safeParse(outline, json);
  if (!parts.success) return damaged('it', parts.issues[0]);

  const playableGame = v.pipe(gameSchema, v.check(isPlayable));
  const games = await validateEach('game', playableGame, parts.output.games);
  if (!games.ok) return games;
  const results = await validateEach('result', resultSchema, parts.output.results);
  if (!results.ok) return results;
  return success({ games: games.value, results: results.value, settings: knownSettings(parts.output.settings) });
}

async function validateEach<T>(
  noun: string,
  schema: v.GenericSchema<unknown, T>,
  items: readonly unknown[],
): Promise<Outcome<T[]>> {
  const valid: T[] = [];
  const pace = pacer();
  for (const item of items) {
    const parsed = v.safeParse(schema, item, { abortEarly: true });
    if (!parsed.success) return damaged(`${noun} ${valid.length + 1}`, parsed.issues[0]);
    valid.push(parsed.output);
    await pace();
  }
  return success(valid);
}

function damaged(subject: string, issue: v.BaseIssue<unknown>): Outcome<never> {
  const field = issue.path?.[0]?.key;
  const flaw = field === undefined ? 'cannot be read' : `has a missing or wrong “${field}”`;
  return failure(
    `This backup is damaged: ${subject} ${issue.type === 'check' ? 'has moves that break the rules' : flaw}.`,
  );
}
