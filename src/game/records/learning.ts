import { type Deal, isSameDeal } from '../../engine/deal';

/** A position, named by its deal and the moves to it. These are also the identity of a puzzle or a mistake. */
export interface Line extends Deal {
  readonly moves: readonly string[];
}

/** An entry of My mistakes: the position before the move. */
export interface Mistake extends Line {
  readonly played?: string;
  /** The plan that the coach taught. */
  readonly answer?: readonly string[];
  /** The move's number, as the counter shows it. */
  readonly turn?: number;
  /** When it was played, in ms since 1970. */
  readonly at?: number;
  /** The lesson that it teaches. */
  readonly kind?: string;
}

/** `seen`: the answer was shown. */
export type Standing = 'seen' | 'solved';

export interface PuzzleMark extends Deal {
  /** Format 1 kept only the number of moves. */
  readonly moves: readonly string[] | number;
  readonly standing: Standing;
}

/** Progress in Learn. Each list only grows, and is in the order of adding. */
export interface Learning {
  /** The ids of the lessons done. */
  readonly lessons: readonly string[];
  readonly puzzles: readonly PuzzleMark[];
  readonly mistakes: readonly Mistake[];
}

export const NO_LEARNING: Learning = { lessons: [], puzzles: [], mistakes: [] };

/** Of a puzzle or a mistake. Solving it outranks having seen its answer. */
export function standingOf({ puzzles }: Learning, line: Line): Standing | undefined {
  const isOfLine = ({ moves }: PuzzleMark): boolean =>
    typeof moves === 'number' ? moves === line.moves.length : String(moves) === String(line.moves);
  const marks = puzzles.filter((mark) => isSameDeal(mark, line) && isOfLine(mark));
  return (marks.find(({ standing }) => standing === 'solved') ?? marks[0])?.standing;
}

export function mergeLearning(held: Learning, added: Partial<Learning> = {}): Learning {
  const { lessons = [], puzzles = [], mistakes = [] } = added;
  return {
    lessons: [...new Set([...held.lessons, ...lessons])],
    puzzles: onceEach([...held.puzzles, ...puzzles], (first, next) =>
      first.standing !== next.standing && next.standing === 'solved' ? next : first,
    ),
    // An entry that has its answer keeps it.
    mistakes: onceEach([...held.mistakes, ...mistakes], (first, next) => (next.answer && !first.answer ? next : first)),
  };
}

/** How many entries merging would add or change. */
export function countAdded(held: Learning, added: Learning): number {
  const before = new Set(Object.values(held).flat());
  return Object.values(mergeLearning(held, added))
    .flat()
    .filter((entry) => !before.has(entry)).length;
}

function onceEach<T extends Line | PuzzleMark>(entries: readonly T[], choose: (first: T, next: T) => T): T[] {
  const byLine = new Map<string, T>();
  for (const entry of entries) {
    const line = JSON.stringify([entry.variant, entry.seed, entry.board, entry.moves]);
    const first = byLine.get(line);
    byLine.set(line, first ? choose(first, entry) : entry);
  }
  return [...byLine.values()];
}
