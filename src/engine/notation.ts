import { isCard } from './card';
import { failure, type Outcome, quote, success } from './outcome';
import type { Move, Position } from './position';
import { explainFault } from './refusal';
import { applyMove, faultOf } from './rules';

/** `9C-4` (columns count from 1) or `AS-F`. */
export function formatMove({ card, to }: Move): string {
  return `${card}-${to === 'F' ? to : to + 1}`;
}

export function formatMoves(moves: readonly Move[]): string {
  return moves.map(formatMove).join('.');
}

/** Also reads lower case, and `10` for `T`. */
export function parseMove(text: string): Outcome<Move> {
  const [, card, place] = /^(..)-([1-9F])$/.exec(text.trim().toUpperCase().replace(/^10/, 'T')) ?? [];
  if (!isCard(card)) return failure(`${quote(text)} is not a move. Moves look like 9C-4 or AS-F.`);
  return success({ card, to: place === 'F' ? place : Number(place) - 1 });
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
