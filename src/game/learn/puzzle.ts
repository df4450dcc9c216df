import type { Deal } from '../../engine/deal';
import { formatMove, replay, splitMoves } from '../../engine/notation';
import type { Position } from '../../engine/position';
import { dealPosition, VARIANT_IDS } from '../../variants';
import { type Game, lineOf } from '../game';

/** "Find the move that keeps the win", in the position after `moves`. */
export interface Puzzle extends Deal {
  readonly moves: readonly string[];
  /** Every move that keeps the win. Without them, the solver judges each try. */
  readonly answers?: readonly string[];
}

const MISTAKE = /^mistake:([\w-]+):(\d{1,20}):(.*)$/;
/** A longer game would make a long key, which is saved for good. */
const MOST_MOVES_OF_A_MISTAKE = 600;

/** Nothing if its moves break the rules, as those from a damaged backup may. */
export function startOfPuzzle(puzzle: Puzzle): Position | undefined {
  const start = dealPosition(puzzle);
  const steps = replay(start, puzzle.moves);
  return steps.ok ? (steps.value.at(-1)?.position ?? start) : undefined;
}

/** The key of progress that marks a puzzle as solved. */
export function solvedKey({ variant, seed, moves }: Puzzle): string {
  return `puzzle:${variant}:${seed}:${moves.length}`;
}

/** The key of progress that holds the position after so many turns of a game, as one of My mistakes. */
export function mistakeKey(game: Game, cursor: number): string | undefined {
  const moves = lineOf({ ...game, cursor }).map(formatMove);
  return moves.length > MOST_MOVES_OF_A_MISTAKE ? undefined : `mistake:${game.variant}:${game.seed}:${moves.join('.')}`;
}

/** The latest first. */
export function mistakesIn(progress: readonly string[]): Puzzle[] {
  const puzzles = progress.flatMap((key) => {
    const [, variant = '', seed = '', moves = ''] = MISTAKE.exec(key) ?? [];
    return VARIANT_IDS.includes(variant) ? { variant, seed, moves: splitMoves(moves) } : [];
  });
  return puzzles.reverse();
}
