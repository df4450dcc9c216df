import * as v from 'valibot';
import { VARIANT_IDS } from '../../engine/variants';
import type { Result } from '../../game/records/statistics';
import { CHOICES, type Settings } from '../../game/settings';

/** Every stored record carries this. See docs/saves.md before changing a format. */
export const VERSION = 1;

export type Fault = 'damaged' | 'newer-version';

/** What could be read of a stored record. With both a fault and a value, the value is the part that was sound. */
export interface Reading<T> {
  readonly value?: T;
  readonly fault?: Fault;
}

export type Format<T> = (stored: unknown) => Reading<T>;

const LAST_DATE = 8.64e15;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const date = v.pipe(count, v.maxValue(LAST_DATE));
const sitting = v.pipe(v.string(), v.regex(/^[a-z0-9]{8}$/));
const win = v.object({ timeMs: count, moves: count, helped: v.boolean(), timed: v.boolean() });
const version = v.literal(VERSION);

const identity = {
  id: v.pipe(v.string(), v.regex(/^[\w~-]+$/)),
  variant: v.picklist(VARIANT_IDS),
  seed: v.pipe(v.string(), v.regex(/^(0|[1-9]\d{0,19})$/)),
};

export const gameSchema = v.object({
  version,
  ...identity,
  /** Turns apart by spaces, the moves of a turn by dots. */
  turns: v.string(),
  cursor: count,
  elapsedMs: count,
  playedAt: v.optional(date),
  win: v.optional(win),
  fromLink: v.boolean(),
  helped: v.boolean(),
  timing: v.picklist(['fair', 'restarted', 'replayed']),
  savedAt: date,
  /** How many changes each sitting has made to the game, and the sitting that saved it last. */
  edits: v.record(sitting, count),
  sitting,
});

export const resultSchema = v.object({
  ...identity,
  playedAt: date,
  win: v.optional(win),
  verdict: v.optional(v.picklist(['winnable', 'lost', 'unknown'])),
});

/** Settings are checked one by one when used, so that a bad or unknown one costs none of the others. */
export const settingValues = v.record(v.string(), v.unknown());

const journalSchema = v.object({
  version,
  game: gameSchema,
  settings: settingValues,
  unsaved: v.object({ games: v.array(gameSchema), results: v.array(resultSchema), settings: settingValues }),
});

export type GameRecord = Readonly<v.InferOutput<typeof gameSchema>>;
export type Journal = v.InferOutput<typeof journalSchema>;

export function isFromNewerVersion(stored: unknown): boolean {
  return v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), stored);
}

function formatOf<T>(schema: v.GenericSchema<unknown, T>): Format<T> {
  return (stored) => {
    const parsed = v.safeParse(schema, stored, { abortEarly: true });
    if (parsed.success) return { value: parsed.output };
    return { fault: isFromNewerVersion(stored) ? 'newer-version' : 'damaged' };
  };
}

/** The same format, for which a record that fails `isSound` is damaged too. */
export function refined<T>(format: Format<T>, isSound: (value: T) => boolean): Format<T> {
  return (stored) => {
    const reading = format(stored);
    return reading.value === undefined || isSound(reading.value) ? reading : { fault: 'damaged' };
  };
}

export const GAME = formatOf(gameSchema);
export const JOURNAL = formatOf(journalSchema);
export const SETTINGS = formatOf(v.object({ version, settings: settingValues }));
export const TAB = formatOf(v.object({ version, address: v.string(), game: gameSchema }));

const RESULT_LIST = formatOf(v.object({ version, results: v.array(v.unknown()) }));

/** One damaged result does not take its neighbours with it. */
export const RESULTS: Format<{ version: number; results: Result[] }> = (stored) => {
  const { value, fault } = RESULT_LIST(stored);
  if (!value) return { fault };
  const results = value.results.filter((result) => v.is(resultSchema, result));
  return { value: { ...value, results }, fault: results.length < value.results.length ? 'damaged' : undefined };
};

/** The settings that this release knows, with values that it knows. */
export function knownSettings(values: Record<string, unknown>): Partial<Settings> {
  const known = Object.entries<readonly unknown[]>(CHOICES).filter(([name, choices]) => choices.includes(values[name]));
  return Object.fromEntries(known.map(([name]) => [name, values[name]]));
}
