import * as v from 'valibot';
import { GRADES } from '../../engine/advice';
import type { Unreadable } from '../../game/ports/saves';
import type { Result } from '../../game/records/results';
import { CHOICES, type Settings } from '../../game/settings';
import { VARIANT_IDS } from '../../variants';

/** Every stored record carries this. See docs/saves.md before changing a format. */
export const VERSION = 1;

const LAST_DATE = 8.64e15;

const version = v.literal(VERSION);
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const date = v.pipe(count, v.maxValue(LAST_DATE));
const flag = v.optional(v.boolean());
const tabId = v.pipe(v.string(), v.regex(/^[a-z0-9]{8}$/));
const common = {
  id: v.pipe(v.string(), v.regex(/^[\w~-]+$/)),
  variant: v.picklist(VARIANT_IDS),
  seed: v.pipe(v.string(), v.regex(/^(0|[1-9]\d{0,19})$/)),
  win: v.optional(v.object({ timeMs: count, moves: count, helped: v.boolean(), timed: v.boolean(), unaided: flag })),
};

export const gameSchema = v.object({
  version,
  ...common,
  /** Turns apart by spaces, the moves of a turn by dots. */
  turns: v.string(),
  cursor: count,
  elapsedMs: count,
  playedAt: v.optional(date),
  fromLink: v.boolean(),
  helped: v.boolean(),
  timing: v.picklist(['fair', 'restarted', 'replayed']),
  unaided: flag,
  grade: v.optional(v.picklist(['winnable', ...GRADES])),
  imported: flag,
  savedAt: date,
  /** The version vector, and the id of the tab that saved the game last. */
  edits: v.record(tabId, count),
  sitting: tabId,
});

export const resultSchema = v.object({
  ...common,
  playedAt: date,
  endedAt: v.optional(count),
  elapsedMs: v.optional(count),
  bestStreak: v.optional(count),
  verdict: v.optional(v.picklist(['winnable', 'lost', 'unknown'])),
});

/** Settings are checked one by one when used, so that a bad or unknown one costs none of the others. */
export const settings = v.record(v.string(), v.unknown());
export const progress = v.optional(v.array(v.string()), []);

const unsaved = v.object({ games: v.array(gameSchema), results: v.array(resultSchema), settings, progress });
export const journalSchema = v.object({ version, game: gameSchema, settings, unsaved });
export const tabSchema = v.object({ version, address: v.string(), game: gameSchema });
export const correctionSchema = v.object({
  version,
  variant: common.variant,
  seed: common.seed,
  ...v.entriesFromList(['line', 'played', 'better', 'hint'], v.string()),
});

export type GameRecord = Readonly<v.InferOutput<typeof gameSchema>>;
export type Journal = v.InferOutput<typeof journalSchema>;

/** What the database holds, by key. */
export interface Records {
  [key: `game:${string}`]: GameRecord;
  /** Results of variants that only a newer version knows stay in the list. */
  [key: `results:${string}`]: { version: number; results: readonly Result[] };
  current: GameRecord;
  settings: { version: number; settings: Record<string, unknown> };
  progress: { version: number; progress: readonly string[] };
}

export type Key = keyof Records;

/** With both a value and a problem, the value is the part that was sound. */
export interface Reading<T> {
  readonly value?: T;
  readonly problem?: Unreadable;
}

/** A higher version, or a variant that we do not know, is no damage: a newer version of the game wrote it. */
export function isFromNewerVersion({ path, input }: v.BaseIssue<unknown>): boolean {
  const key = path?.at(-1)?.key;
  return key === 'variant'
    ? typeof input === 'string'
    : key === 'version' && typeof input === 'number' && input > VERSION;
}

export function parse<T>(schema: v.GenericSchema<unknown, T>, stored: unknown): Reading<T> {
  const { success, output, issues } = v.safeParse(schema, stored);
  return success ? { value: output } : { problem: issues.some(isFromNewerVersion) ? 'newer-version' : 'damaged' };
}

export function isDamagedResult(stored: unknown): boolean {
  return parse(resultSchema, stored).problem === 'damaged';
}

const bucketSchema = v.object({ version, results: v.array(v.unknown()) });
const SCHEMAS = { settings: v.object({ version, settings }), progress: v.object({ version, progress }) };

export function parseRecord(key: string, stored: unknown): Reading<unknown> {
  if (key === 'settings' || key === 'progress') return parse<unknown>(SCHEMAS[key], stored);
  if (!key.startsWith('results:')) return parse(gameSchema, stored);
  const { value, problem } = parse(bucketSchema, stored);
  if (!value) return { problem };
  // One damaged result does not take its neighbours with it.
  const results = value.results.filter((result) => !isDamagedResult(result));
  return { value: { ...value, results }, problem: results.length < value.results.length ? 'damaged' : undefined };
}

/** The settings that this version knows, with values that it knows. */
export function knownSettings(values: Record<string, unknown>): Partial<Settings> {
  const known = Object.entries<readonly unknown[]>(CHOICES).filter(([name, choices]) => choices.includes(values[name]));
  return Object.fromEntries(known.map(([name]) => [name, values[name]]));
}
