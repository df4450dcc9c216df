import * as v from 'valibot';
import { readBoardJson } from '../boards/read-board';
import { fillBoard } from '../engine/board';
import { faceOf } from '../engine/card';
import { counted } from '../engine/names';
import { replay, splitMoves } from '../engine/notation';
import { quote } from '../engine/outcome';
import type { Position } from '../engine/position';
import { plainText } from '../links/plain-text';
import { parseVariant } from '../links/variant-names';
import { DEFAULT_VARIANT, dealPosition, variantOf } from '../variants';
import { describeBadBoard } from '../words/boards';
import { describeBadLine } from '../words/faults';
import { shaped } from './json-shape';
import { readDeal, variantNamedIn } from './read-deal';
import { UsageError, valueOrThrow } from './usage-error';

const MOST_MOVES = 100_000;

const VariantName = v.string('must be the name of a variant');

const DealRequest = v.object({
  variant: v.optional(VariantName),
  seed: v.union(
    [
      v.string(),
      v.pipe(
        v.number(),
        // JSON has already rounded a longer number to some other deal's.
        v.maxValue(Number.MAX_SAFE_INTEGER, 'is too long for a JSON number: put it in quotes'),
        // In text, the dot of 1.234 would group thousands.
        v.integer(({ input }) => `must be whole: ${quote(String(input))} is not a deal number`),
      ),
    ],
    'must be a deal number',
  ),
  moves: v.nullish(v.union([v.string(), v.array(v.string())], 'must be a list of moves, such as ["9C-4", "AS-F"]')),
});

/** Reads a line of `--jsonl` input: a position, or a deal and the moves played from it. */
export function readRequest(line: string): Position {
  const request = parseJson(line);
  if (typeof request === 'object' && request !== null) {
    if ('columns' in request) {
      const { variant } = shaped(v.object({ variant: VariantName }), request);
      const board = readBoardJson(variantOf(valueOrThrow(parseVariant(variant))), request);
      if (!board.ok) throw new UsageError(describeBadBoard(board.error, faceOf));
      return fillBoard(board.value).position;
    }
    if ('seed' in request) {
      const deal = shaped(DealRequest, request);
      if (!variantNamedIn(deal.variant, [String(deal.seed)])) throw new UsageError('"variant" is missing.');
      return positionAfter(deal);
    }
  }
  throw new UsageError('A request is a JSON object with "variant" and either "seed" or "columns".');
}

/** If `seed` is a link with moves, those are played before `moves`. */
export function positionAfter({ variant, seed, moves }: v.InferOutput<typeof DealRequest>): Position {
  const { deal, steps } = readDeal(String(seed), variantNamedIn(variant, [String(seed)]) ?? DEFAULT_VARIANT);
  const start = steps.at(-1)?.position ?? dealPosition(deal);
  const written = typeof moves === 'string' ? splitMoves(plainText(moves)) : (moves ?? []).map(plainText);
  if (written.length > MOST_MOVES) {
    const [most, given] = [MOST_MOVES, written.length].map((count) => counted(count, 'move'));
    throw new UsageError(`A request holds at most ${most}, and this one has ${given}.`);
  }
  const played = replay(start, written);
  if (!played.ok) throw new UsageError(describeBadLine(played.error));
  return played.value.at(-1)?.position ?? start;
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    throw new UsageError(`The line is not JSON: ${quote(line)}`);
  }
}
