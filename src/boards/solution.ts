import { splitMoves } from '../engine/notation';
import { isStandardMove } from '../engine/standard-notation';
import { plainText } from '../links/plain-text';
import { faceWritten } from './cards';

/** Parts a FreeCell solution in standard notation from what stands before it, such as a board or a deal's name. */
export function splitSolution(text: string): { before: string; solution: string[] } {
  const lines = plainText(text)
    .replace(/(#\d+):? /, '$1\n')
    .split(/[\n\r]/);
  const isMoves = (line: string): boolean => splitMoves(line).every(isStandardMove);
  // `5h 5c` could be cards, and `12 34` a number, so the first line must hold something that only a move can be.
  const isSure = (word: string, _at: number, all: string[]): boolean =>
    !faceWritten(word) && all.length > (/\D/.test(word) ? 1 : 3);
  const first = lines.findIndex((line) => isMoves(line) && splitMoves(line).some(isSure));
  if (first < 0) return { before: text, solution: [] };
  const rest = lines.slice(first).map(splitMoves);
  // A line that is mostly moves has a mistake in it, which the replay will name.
  const solution = rest.filter((words) => 2 * words.filter(isStandardMove).length > words.length).flat();
  return { before: lines.slice(0, first).join('\n'), solution };
}
