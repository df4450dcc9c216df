import { replay } from '../../engine/notation';
import type { Position } from '../../engine/position';
import { dealPosition } from '../../variants';
import type { Line, Mistake } from '../records/learning';

/** A position in which to find a move. With neither `answers` nor a mistake's `answer`, the solver judges each try. */
export interface Puzzle extends Line, Pick<Mistake, 'played' | 'answer'> {
  /** Every move that keeps the win. */
  readonly answers?: readonly string[];
  /** Of so many shuffles of the hidden cards, how many hints won after `answer`, and after its nearest rival. */
  readonly playOuts?: { readonly games: number; readonly answer: number; readonly rival: number };
}

/** Nothing if its moves break the rules, as those from a damaged backup may. */
export function startOfPuzzle(puzzle: Puzzle): Position | undefined {
  const start = dealPosition(puzzle);
  const steps = replay(start, puzzle.moves);
  return steps.ok ? (steps.value.at(-1)?.position ?? start) : undefined;
}
