import { DECK } from './card';
import { failure, type Outcome, quote, success } from './outcome';
import type { Move, Place, Position } from './position';
import { explainFault } from './refusal';
import { applyMove, faultOf } from './rules';

/** `9C-4` (columns count from 1) or `AS-F`. */
export function formatMove({ card, to }: Move): string {
  return `${card}-${to === 'F' ? to : to + 1}`;
}

export function formatMoves(moves: readonly Move[]): string {
  return moves.map(formatMove).join('.');
}

/** Every place that one character can name. Whether a position has that column is for the rules to say. */
const PLACES: readonly Place[] = ['F', 0, 1, 2, 3, 4, 5, 6, 7, 8];

const MOVES = new Map(DECK.flatMap((card) => PLACES.map((to) => [formatMove({ card, to }), { card, to }])));

/** Reads a move exactly as `formatMove` writes it. */
export function readMove(text: string): Move | undefined {
  return MOVES.get(text);
}

/** Also reads lower case, and `10` for `T`. */
export function parseMove(text: string): Outcome<Move> {
  const move = readMove(text) ?? readMove(text.trim().toUpperCase().replace(/^10/, 'T'));
  return move ? success(move) : failure(`${quote(text)} is not a move. Moves look like 9C-4 or AS-F.`);
}

/** Splits a list of moves at dots, commas and spaces. */
export function splitMoves(text: string): string[] {
  return text.split(/[.,\s]+/).filter((word) => word !== '');
}

export interface Step {
  readonly move: Move;
  /** The position after the move. */
  readonly position: Position;
}

/** Plays written moves through the rules, and names the first that is unreadable or illegal. */
export function replay(start: Position, written: readonly string[]): Outcome<Step[]> {
  const steps: Step[] = [];
  let position = start;
  for (const text of written) {
    const parsed = parseMove(text);
    if (!parsed.ok) return failure(`Move ${steps.length + 1} cannot be read: ${parsed.error}`);
    const move = parsed.value;
    const fault = faultOf(position, move);
    if (fault) {
      return failure(
        `Move ${steps.length + 1}, ${formatMove(move)}, is illegal: ${explainFault(position, move, fault)}`,
      );
    }
    position = applyMove(position, move);
    steps.push({ move, position });
  }
  return success(steps);
}
