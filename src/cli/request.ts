import * as v from 'valibot';
import type { BadBoard } from '../boards/problem';
import { readBoard, readBoardJson } from '../boards/read-board';
import { type Board, fillBoard } from '../engine/board';
import { faceOf } from '../engine/card';
import type { Step } from '../engine/move';
import { replay, splitMoves } from '../engine/notation';
import { type Outcome, quote } from '../engine/outcome';
import type { Position } from '../engine/position';
import { plainText } from '../links/plain-text';
import { DEFAULT_VARIANT, dealPosition, variantOf } from '../variants';
import { describeBadBoard } from '../words/boards';
import { describeBadLine } from '../words/faults';
import { counted } from './counted';
import { shaped } from './json-shape';
import { readDeal, readVariant, variantNamedIn } from './read-deal';
import { UsageError } from './usage-error';

const MOST_MOVES_IN_A_REQUEST = 100_000;

const VariantName = v.string('must be the name of a variant');

const Moves = v.nullish(
  v.union([v.string(), v.array(v.string())], 'must be a list of moves, such as ["9C-4", "AS-F"]'),
);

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
  moves: Moves,
});

const BoardRequest = v.object({
  variant: v.optional(VariantName),
  board: v.union(
    [
      v.string(),
      v.pipe(
        v.array(v.string()),
        v.transform((lines) => lines.join('\n')),
      ),
    ],
    'must be a board, as text',
  ),
  moves: Moves,
});

/** A game so far. */
export interface Request {
  readonly start: Position;
  readonly steps: readonly Step[];
}

export function positionOf({ start, steps }: Request): Position {
  return steps.at(-1)?.position ?? start;
}

/** Reads a line of `--jsonl` input: a deal, a board or a position, and the moves played from it. */
export function readRequest(line: string): Request {
  const request = parseJson(line);
  if (typeof request === 'object' && request !== null) {
    if ('columns' in request) {
      const { variant } = shaped(v.object({ variant: VariantName }), request);
      const start = startOf(readBoardJson(variantOf(readVariant(variant)), request));
      return { start, steps: [] };
    }
    if ('seed' in request) {
      const deal = shaped(DealRequest, request);
      if (!variantNamedIn(deal.variant, [String(deal.seed)])) throw new UsageError('"variant" is missing.');
      return requestOfDeal(deal);
    }
    if ('board' in request) return requestOfBoard(shaped(BoardRequest, request));
  }
  throw new UsageError(
    'A request is a JSON object with "variant" and either "seed" or "columns". In place of those it may have "board".',
  );
}

/** If `seed` is a link with moves, those are played before `moves`. */
export function requestOfDeal({ variant, seed, moves }: v.InferOutput<typeof DealRequest>): Request {
  const { deal, steps } = readDeal(String(seed), variantNamedIn(variant, [String(seed)]) ?? DEFAULT_VARIANT);
  return playOn({ start: dealPosition(deal), steps }, moves);
}

export function requestOfBoard({ variant, board, moves }: v.InferOutput<typeof BoardRequest>): Request {
  const named = variantNamedIn(variant, []);
  const start = startOf(readBoard(board, named === undefined ? undefined : variantOf(named)));
  if (named && named !== start.variant.id) {
    throw new UsageError(`Two variants are named, ${named} and ${start.variant.id}. Name only one.`);
  }
  return playOn({ start, steps: [] }, moves);
}

function startOf(board: Outcome<Board, BadBoard>): Position {
  if (!board.ok) throw new UsageError(describeBadBoard(board.error, faceOf));
  return fillBoard(board.value);
}

function playOn(request: Request, moves: v.InferOutput<typeof Moves>): Request {
  const written = typeof moves === 'string' ? splitMoves(plainText(moves)) : (moves ?? []).map(plainText);
  if (written.length > MOST_MOVES_IN_A_REQUEST) {
    const [most, given] = [MOST_MOVES_IN_A_REQUEST, written.length].map((count) => counted(count, 'move'));
    throw new UsageError(`A request holds at most ${most}, and this one has ${given}.`);
  }
  const played = replay(positionOf(request), written);
  if (!played.ok) throw new UsageError(describeBadLine(played.error));
  return { start: request.start, steps: [...request.steps, ...played.value] };
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    const goesOn = /^[[{]/.test(line) && /[[{,]$/.test(line);
    const advice = goesOn ? '. A request goes on one line: `jq -c .` puts it there.' : '';
    throw new UsageError(`The line is not JSON: ${quote(line)}${advice}`);
  }
}
