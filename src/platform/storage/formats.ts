import * as v from 'valibot';
import { GRADES } from '../../engine/advice';
import { decodeBoard } from '../../engine/board';
import type { Deal } from '../../engine/deal';
import type { Unreadable } from '../../game/ports/saves';
import { type Learning, NO_LEARNING } from '../../game/records/learning';
import { LAST_DATE, type Result } from '../../game/records/results';
import { CHOICES, type Settings } from '../../game/settings';
import { VARIANT_IDS, variantOf } from '../../variants';
import { upgradeGame, upgradeProgress } from './format-1';

/** Every stored record carries this. See docs/saves.md before changing a format. */
export const VERSION = 2;

/** Either format is read, and comes out as the present one. */
const version = v.pipe(
  v.picklist([1, VERSION]),
  v.transform((): number => VERSION),
);
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const date = v.pipe(count, v.maxValue(LAST_DATE));
/** Capped, or a clock that ran on from the largest value would damage its game. */
const duration = v.pipe(v.number(), v.integer(), v.minValue(0), v.toMaxValue(LAST_DATE));
const finite = v.pipe(v.number(), v.finite());
const flag = v.optional(v.boolean());
const texts = v.pipe(v.array(v.string()), v.readonly());
const id = v.pipe(v.string(), v.regex(/^[\w~-]+$/));
const tabId = v.pipe(v.string(), v.regex(/^[a-z0-9]{8}$/));
const win = v.optional(
  v.object({ timeMs: duration, moves: count, helped: v.boolean(), timed: v.boolean(), unaided: flag }),
);
const deal = {
  variant: v.picklist(VARIANT_IDS),
  seed: v.pipe(v.string(), v.regex(/^((ms)?(0|[1-9]\d{0,19}))?$/)),
  board: v.optional(v.pipe(v.string(), v.regex(/^[\w-]{1,400}$/))),
};

export function canBeDealt({ variant, seed, board }: Deal): boolean {
  if (!VARIANT_IDS.includes(variant)) return false;
  return board ? decodeBoard(variantOf(variant), board).ok : seed !== '';
}

export const dealSchema = v.object(deal);

export const gameSchema = v.pipe(
  v.unknown(),
  v.transform(upgradeGame),
  v.object({
    version,
    id,
    ...deal,
    /** Turns apart by spaces, the moves of a turn by dots. */
    turns: v.string(),
    cursor: count,
    elapsedMs: duration,
    playedAt: v.optional(date),
    win,
    outcome: v.picklist(['unfinished', 'lost', 'won']),
    uncounted: v.boolean(),
    helped: v.boolean(),
    timing: v.picklist(['fair', 'restarted', 'replayed']),
    unaided: flag,
    grade: v.optional(v.picklist(['winnable', ...GRADES])),
    savedAt: date,
    /** Its place in Recent games: `savedAt`, or later if the device's clock has been set back. */
    order: date,
    /** The version vector, and the tab that saved the game last. */
    edits: v.record(tabId, count),
    tabId,
  }),
  v.forward(
    v.check((game) => canBeDealt(game)),
    ['seed'],
  ),
);

const review = v.object({
  ...v.entriesFromList(['turns', 'decisions', 'inaccuracies', 'mistakes', 'blunders'], count),
  accuracy: finite,
  luck: finite,
  kinds: v.record(v.string(), count),
});

export const resultSchema = v.object({
  id,
  variant: deal.variant,
  seed: v.pipe(deal.seed, v.nonEmpty()),
  playedAt: date,
  endedAt: v.optional(date),
  win,
  elapsedMs: v.optional(duration),
  bestStreak: v.optional(count),
  verdict: v.optional(v.picklist(['winnable', 'lost', 'unknown'])),
  // It can be worked out again, so a bad one does not cost its result.
  review: v.fallback(v.optional(review), undefined),
});

const puzzleMark = v.object({ ...deal, moves: v.union([texts, count]), standing: v.picklist(['seen', 'solved']) });
const mistake = v.object({
  ...deal,
  moves: texts,
  played: v.optional(v.string()),
  answer: v.optional(texts),
  turn: v.optional(count),
  at: v.optional(date),
  kind: v.optional(v.string()),
});

/** A bad entry costs none of the others. */
function soundEntries<T extends Deal>(schema: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, readonly T[]> {
  const sound = (entries: unknown[]): T[] =>
    entries.flatMap((entry) => parse(schema, entry).value ?? []).filter(canBeDealt);
  return v.pipe(v.array(v.unknown()), v.transform(sound));
}

export const progress = v.optional(
  v.pipe(
    v.unknown(),
    v.transform(upgradeProgress),
    v.object({ lessons: texts, puzzles: soundEntries(puzzleMark), mistakes: soundEntries(mistake) }),
  ),
  NO_LEARNING,
);
/** Settings are checked one by one when used, so that a bad or unknown one costs none of the others. */
export const settings = v.record(v.string(), v.unknown());

const unsaved = v.object({ games: v.array(gameSchema), results: v.array(resultSchema), settings, progress });
export const journalSchema = v.object({ version, game: gameSchema, settings, unsaved });
export const tabSchema = v.object({ version, address: v.string(), game: gameSchema });
export const dealSearchSchema = v.object({ version, variant: deal.variant });
export const setUpSchema = v.object({ version, text: v.string() });
export const correctionSchema = v.object({
  version,
  ...deal,
  ...v.entriesFromList(['line', 'played', 'better', 'hint'], v.string()),
});

export type GameRecord = Readonly<v.InferOutput<typeof gameSchema>>;

/** What the database holds beside the games, by key. */
export interface Records {
  /** Results of variants that only a newer version knows stay in the list. */
  [key: `results:${string}`]: { version: number; results: readonly Result[] };
  current: GameRecord;
  settings: { version: number; settings: Record<string, unknown> };
  progress: { version: number; progress: Learning };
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

const bucketSchema = v.object({ version, results: v.array(v.unknown()) });
const SCHEMAS = { settings: v.object({ version, settings }), progress: v.object({ version, progress }) };

export function parseRecord(key: string, stored: unknown): Reading<unknown> {
  if (key === 'settings' || key === 'progress') return parse<unknown>(SCHEMAS[key], stored);
  if (!key.startsWith('results:')) return parse(gameSchema, stored);
  const { value, problem } = parse(bucketSchema, stored);
  if (!value) return { problem };
  // One damaged result does not take its neighbours with it.
  const results = value.results.flatMap((result) => {
    const reading = parse(resultSchema, result);
    return reading.problem === 'damaged' ? [] : [reading.value ?? result];
  });
  return { value: { ...value, results }, problem: results.length < value.results.length ? 'damaged' : undefined };
}

/** The settings that this version knows, with values that it knows. */
export function knownSettings(values: Record<string, unknown>): Partial<Settings> {
  const known = Object.entries<readonly unknown[]>(CHOICES).filter(([name, choices]) => choices.includes(values[name]));
  return Object.fromEntries(known.map(([name]) => [name, values[name]]));
}
