import { expect, test } from 'vitest';
import { LONGEST_LINE, readLines } from '../../src/cli/lines';

async function linesOf(chunks) {
  const lines = [];
  for await (const { value, error } of readLines(chunks)) lines.push(value ?? error);
  return lines;
}

test('lines may end in any way, and run across chunks', async () => {
  expect(await linesOf(['a', 'b\r', '\n\nc\rd', '\n e'])).toEqual(['ab', 'c', 'd', 'e']);
});

test('a line at the limit is read; a longer one is refused once, and the next is read', async () => {
  const longest = 'x'.repeat(LONGEST_LINE);
  const [first, ...rest] = await linesOf([longest, '\n', longest, 'x', longest, 'x\nnext']);
  expect(first).toHaveLength(LONGEST_LINE);
  expect(rest).toEqual([expect.stringContaining('at most 2,000,000 characters'), 'next']);
});

test('an endless line is refused without waiting for its end', async () => {
  function* endless() {
    for (;;) yield 'x'.repeat(65_536);
  }
  expect((await readLines(endless()).next()).value.error).toContain('too long');
});

test.each(['\uFEFF{}\r\n{}\r\n', '{}\n{}'])('UTF-16 is named, once for each line of %j', async (text) => {
  const littleEndian = Buffer.from(text, 'utf16le');
  for (const bytes of [littleEndian, Buffer.from(littleEndian).swap16()]) {
    expect(await linesOf([bytes.toString()])).toEqual(Array(2).fill(expect.stringContaining('UTF-16')));
  }
});
