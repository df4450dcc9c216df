import * as v from 'valibot';
import { failure, type Outcome, success } from '../engine/outcome';
import type { BackupFile, BackupProblem, DamagedGame } from '../game/ports/saves';
import type { Learning } from '../game/records/learning';
import type { Result } from '../game/records/results';
import type { Settings } from '../game/settings';
import { inSlices } from '../util/slices';
import * as formats from './storage/formats';
import { type GameRecord, gameSchema, parse, resultSchema } from './storage/formats';
import { checked } from './storage/game-record';
import { byResult } from './storage/version-vector';

const FORMAT = 'yukon-solitaire-backup';
const MEGABYTE = 1_000_000;

// The limits, which docs/saves.md states.
const MOST_MEGABYTES = 200;
const MOST_GAMES = 500_000;
const MOST_MOVES_IN_A_GAME = 1_000_000;
/** The copies of one game are compared pair by pair. */
const MOST_COPIES = 1000;

export interface Backup {
  /** The game on the table. */
  readonly current?: GameRecord;
  readonly games: readonly GameRecord[];
  readonly results: readonly Result[];
  readonly settings: Partial<Settings>;
  readonly progress: Learning;
}

type Reading = Outcome<Backup & { readonly damaged: readonly DamagedGame[] }, BackupProblem>;

const outline = v.object({
  version: v.picklist([1, formats.VERSION]),
  settings: formats.settings,
  progress: formats.progress,
  current: v.optional(v.unknown()),
  games: v.array(v.unknown()),
  results: v.array(v.unknown()),
});

/** JSON with a game or a result on each line, which editors and mail cope with better than one endless line. */
export function formatBackup({ games, results, ...rest }: Backup, exportedAt: Date): string {
  const list = (items: readonly unknown[]): string => `[${items.map((item) => `\n${JSON.stringify(item)}`).join()}\n]`;
  const head = JSON.stringify({ format: FORMAT, version: formats.VERSION, exportedAt, ...rest }).slice(0, -1);
  return `${head},\n"games":${list(games)},\n"results":${list(results)}}\n`;
}

export async function parseBackup(file: BackupFile): Promise<Reading> {
  if (file.size > MOST_MEGABYTES * MEGABYTE) return failure({ kind: 'too-large', limit: MOST_MEGABYTES });
  const text = await file.text().catch(() => undefined);
  if (text === undefined) return failure({ kind: 'unreadable' });
  const json = parseJson(text.trim());
  return json.ok ? inSlices(validate(json.value)) : json;
}

function parseJson(text: string): Outcome<unknown, BackupProblem> {
  if (text === '') return failure({ kind: 'empty' });
  try {
    return success(JSON.parse(text));
  } catch {
    if (text.slice(0, 3).includes('{\0')) return failure({ kind: 'utf-16' });
    if (!text.startsWith('{')) return failure({ kind: 'not-a-backup' });
    return failure({ kind: isLeftOpen(text) ? 'cut-off' : 'bad-json' });
  }
}

/** Whether the text ends inside a bracket. */
function isLeftOpen(text: string): boolean {
  let depth = 0;
  for (const [bracket] of text.matchAll(/[{}[\]]/g)) depth += bracket === '{' || bracket === '[' ? 1 : -1;
  return depth > 0;
}

/** A damaged game is left out and named. A damaged result refuses the file, since the figures would then be untrue. */
function* validate(json: unknown): Generator<void, Reading> {
  if (!v.is(v.object({ format: v.literal(FORMAT) }), json)) return failure({ kind: 'not-a-backup' });
  const { success: isSound, output, issues } = v.safeParse(outline, json, { abortEarly: true });
  if (!isSound) return refusal(issues[0]);
  if (output.games.length > MOST_GAMES) return failure({ kind: 'too-many-games', limit: MOST_GAMES });

  const results: Result[] = [];
  for (const stored of output.results) {
    const parsed = v.safeParse(resultSchema, stored, { abortEarly: true });
    if (!parsed.success) return refusal(parsed.issues[0], results.length + 1);
    results.push(parsed.output);
    yield;
  }

  const [games, damaged]: [GameRecord[], DamagedGame[]] = [[], []];
  for (const [index, stored] of output.games.entries()) {
    const { value, problem } = parse(gameSchema, stored);
    if (problem === 'newer-version') return failure({ kind: problem });
    if (value && isTooLong(value)) return failure({ kind: 'too-many-moves', limit: MOST_MOVES_IN_A_GAME });
    const game = value && (yield* checked(value));
    if (game) games.push(game);
    else damaged.push({ number: index + 1, deal: value ?? parse(formats.dealSchema, stored).value });
    yield;
  }
  if ([...byResult(games).values()].some(({ length }) => length > MOST_COPIES))
    return failure({ kind: 'too-many-copies', limit: MOST_COPIES });

  // Format 1 did not name the game on the table, but put the last one played first.
  const onTable = parse(gameSchema, output.version === 1 ? output.games[0] : output.current).value;
  const current = onTable && !isTooLong(onTable) ? yield* checked(onTable) : undefined;
  const { progress, settings } = output;
  return success({ current, games, results, damaged, progress, settings: formats.knownSettings(settings) });
}

function isTooLong({ turns }: GameRecord): boolean {
  const most = MOST_MOVES_IN_A_GAME;
  return turns.length > most && turns.split(/[ .]/, most + 1).length > most;
}

function refusal(issue: v.BaseIssue<unknown>, result?: number): Outcome<never, BackupProblem> {
  if (formats.isFromNewerVersion(issue)) return failure({ kind: 'newer-version' });
  const field = String(issue.path?.[0]?.key ?? 'id');
  return failure(result ? { kind: 'bad-result', result, field } : { kind: 'bad-field', field });
}
