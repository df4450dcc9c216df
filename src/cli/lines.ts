import { failure, type Outcome, success } from '../engine/outcome';
import { counted } from './counted';

export const LONGEST_LINE = 2_000_000;

/**
 * The lines of a text that are not blank, each as soon as it ends. One that grows too long is refused at once and the
 * rest of it dropped, where Node's `readline` would gather it until memory ran out.
 */
export async function* readLines(chunks: AsyncIterable<string>): AsyncGenerator<Outcome<string, string>> {
  /** Undefined while the rest of a refused line is being dropped. */
  let line: string | undefined = '';
  for await (const chunk of chunks) {
    for (const [index, piece] of chunk.split(/[\r\n]/).entries()) {
      if (index > 0) {
        yield* finished(line);
        line = '';
      }
      if (line === undefined) continue;
      line += piece;
      if (line.length <= LONGEST_LINE) continue;
      line = undefined;
      yield failure(`The line is too long. A request has at most ${counted(LONGEST_LINE, 'character')}.`);
    }
  }
  yield* finished(line);
}

function finished(line = ''): Outcome<string, string>[] {
  // Both `\s` and `trim` take a byte order mark for white space.
  if (!/[^\s\0]/.test(line)) return [];
  return line.includes('\0')
    ? [failure('The line holds NUL characters, as UTF-16 does. Send the requests as UTF-8.')]
    : [success(line.trim())];
}
