import * as v from 'valibot';
import type { Face } from '../engine/card';
import { DECK, isFace, KING, rankOf, suitOf } from '../engine/card';
import { parseSeed } from '../engine/deal';
import { replay, splitMoves } from '../engine/notation';
import { quote } from '../engine/outcome';
import type { Position } from '../engine/position';
import { dealPosition, parseVariant } from '../variants';
import { positionFromJson } from '../variants/from-json';
import { COLUMN_COUNT } from '../variants/yukon/rules';
import { UsageError, valueOrThrow } from './usage-error';

const VariantName = v.string('must be the name of a variant');
const Cards = v.array(
  v.custom<Face>(isFace, ({ input }) => `must be a card such as 9C or TH, not ${quote(JSON.stringify(input))}`),
  'must be a list of cards',
);
const Height = v.picklist([...Array(KING + 1).keys()], `must be a whole number from 0 to ${KING}`);

const PositionRequest = v.object({
  variant: VariantName,
  columns: v.pipe(
    v.array(v.object({ down: Cards, up: Cards }, 'must have "down" and "up"'), 'must be a list of columns'),
    v.length(COLUMN_COUNT, ({ received }) => `must list ${COLUMN_COUNT} columns, not ${received}`),
  ),
  foundations: v.optional(v.object({ C: Height, S: Height, H: Height, D: Height }, 'must have "C", "S", "H" and "D"'), {
    C: 0,
    S: 0,
    H: 0,
    D: 0,
  }),
});

const DealRequest = v.object({
  variant: VariantName,
  seed: v.union(
    // JSON has already rounded a longer number to some other deal's.
    [
      v.string(),
      v.pipe(v.number(), v.maxValue(Number.MAX_SAFE_INTEGER, 'is too long for a JSON number: put it in quotes')),
    ],
    'must be a deal number',
  ),
  moves: v.nullish(v.union([v.string(), v.array(v.string())], 'must be a list of moves, such as ["9C-4", "AS-F"]'), []),
});

/** Reads a line of `--jsonl` input: a position, or a deal and the moves played from it. */
export function readRequest(line: string): Position {
  const request = parseJson(line);
  if (typeof request === 'object' && request !== null) {
    if ('columns' in request) return readPosition(shaped(PositionRequest, request));
    if ('seed' in request) return readDeal(shaped(DealRequest, request));
  }
  throw new UsageError('A request is a JSON object with "variant" and either "seed" or "columns".');
}

export function readDeal({ variant, seed, moves }: v.InferOutput<typeof DealRequest>): Position {
  const start = dealPosition({
    variant: valueOrThrow(parseVariant(variant)),
    seed: valueOrThrow(parseSeed(String(seed))),
  });
  const steps = valueOrThrow(replay(start, typeof moves === 'string' ? splitMoves(moves) : moves));
  return steps.at(-1)?.position ?? start;
}

function readPosition({ variant, columns, foundations }: v.InferOutput<typeof PositionRequest>): Position {
  const position = { variant: valueOrThrow(parseVariant(variant)), columns, foundations };
  checkDeck(position);
  const bare = columns.findIndex(({ down, up }) => down.length > 0 && up.length === 0);
  if (bare >= 0) throw new UsageError(`Column ${bare + 1} ends in a face-down card, which would have turned up.`);
  return positionFromJson(position);
}

function checkDeck({ columns, foundations }: v.InferOutput<typeof PositionRequest>): void {
  const cards = [
    ...columns.flatMap(({ down, up }) => [...down, ...up]),
    ...DECK.filter((card) => rankOf(card) <= foundations[suitOf(card)]),
  ];
  const doubled = DECK.filter((card) => cards.indexOf(card) !== cards.lastIndexOf(card));
  const missing = DECK.filter((card) => !cards.includes(card));
  const faults = Object.entries({ doubled, missing })
    .filter(([, faulty]) => faulty.length > 0)
    .map(([fault, faulty]) => `${faulty.join(', ')} ${faulty.length === 1 ? 'is' : 'are'} ${fault}`);
  if (faults.length > 0) throw new UsageError(`The position must hold each card once, but ${faults.join(' and ')}.`);
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    throw new UsageError(`The line is not JSON: ${quote(line)}`);
  }
}

function shaped<Schema extends v.GenericSchema>(schema: Schema, request: object): v.InferOutput<Schema> {
  const result = v.safeParse(schema, request, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new UsageError(`"${v.getDotPath(issue)}" ${issue.input === undefined ? 'is missing' : issue.message}.`);
}
