import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readRequest } from '../../src/cli/request';
import { UsageError } from '../../src/cli/usage-error';
import { positionToJson } from '../../src/engine/position-json';
import { reached } from '../fixtures/load';
import { answersTo, nextOutput, run, start } from './command';

const DEAL = { variant: 'yukon', seed: '1' };
const LINE = JSON.stringify(DEAL);
const POSITION = positionToJson(reached(DEAL));
const withColumn = (index, column) => ({ ...POSITION, columns: POSITION.columns.with(index, column) });

test('takes a byte order mark, CRLF, blank lines and no final newline', () => {
  const clean = run(['inspect', '--jsonl'], { input: `${LINE}\n${LINE}\n` });
  const edited = run(['inspect', '--jsonl'], { input: `\uFEFF${LINE}\r\n\r\n \t\r\n${LINE}` });
  expect(clean.stdout.trimEnd().split('\n')).toHaveLength(2);
  expect(edited).toMatchObject({ status: 0, stdout: clean.stdout });
});

test('answers a bad line with its cause, goes on, and exits with 1', () => {
  const faults = [
    ['{"variant": "yuk', 'not JSON'],
    ['null', 'either "seed" or "columns"'],
    [{ seed: '1' }, '"variant" is missing'],
    [{ ...DEAL, variant: 'constructor' }, 'no variant called'],
    [{ ...DEAL, seed: 1.5 }, '“1.5” is not a deal number'],
    ['{"variant": "yukon", "seed": 12345678901234567890}', 'put it in quotes'],
    [{ ...DEAL, moves: [7] }, 'must be a list of moves'],
    [{ ...DEAL, moves: ['AS-6', '3D-F'] }, 'Move 2, 3D-F, is illegal'],
    [{ ...DEAL, seed: 1.234 }, '“1.234” is not a deal number'],
    [{ ...DEAL, seed: 'Russian #1' }, 'Two variants are named'],
    [{ ...DEAL, moves: 'AS-6.'.repeat(100_001) }, 'at most 100,000 moves'],
    [{ ...DEAL, moves: 'AS-6.'.repeat(2_000_000) }, 'at most 2,000,000 characters'],
    [JSON.stringify(POSITION).replace('"3D"', '['.repeat(50_000) + ']'.repeat(50_000)), 'must be a card'],
    [withColumn(0, { down: [], up: [] }), '3D is missing'],
    [withColumn(0, { down: [], up: ['3D', 'AS'] }), 'AS is doubled'],
    [{ ...POSITION, foundations: { C: 1, S: 0, H: 0, D: 0 } }, 'AC is doubled'],
    [{ ...POSITION, foundations: { C: 14, S: 0, H: 0, D: 0 } }, '"foundations.C" must be a whole number from 0 to 13'],
    [withColumn(0, { down: [], up: ['3X'] }), '"columns.0.up.0" must be a card'],
    [withColumn(0, { down: ['3D'], up: [] }), 'Column 1 ends in a face-down card'],
    [{ ...POSITION, columns: POSITION.columns.slice(1) }, 'must list 7 columns, not 6'],
  ];
  const { status, answers } = answersTo(['inspect'], [...faults.map(([request]) => request), DEAL]);
  expect(answers.pop()).toMatchObject(POSITION);
  expect(answers).toEqual(faults.map(([, cause]) => ({ error: expect.stringContaining(cause) })));
  expect(status).toBe(1);
});

test('any request gives a position or a usage error, never a crash', () => {
  const spoilt = fc.oneof(
    fc.jsonValue(),
    fc
      .tuple(fc.constantFrom('variant', 'seed', 'moves'), fc.jsonValue())
      .map(([key, value]) => ({ ...DEAL, [key]: value })),
    fc
      .tuple(fc.constantFrom('columns', 'foundations'), fc.jsonValue())
      .map(([key, value]) => ({ ...POSITION, [key]: value })),
    fc
      .tuple(fc.nat(6), fc.record({ down: fc.jsonValue(), up: fc.array(fc.jsonValue()) }))
      .map((args) => withColumn(...args)),
  );
  const isAnswered = (request) => {
    try {
      return readRequest(JSON.stringify(request)).start.piles.length === 11;
    } catch (error) {
      return error instanceof UsageError;
    }
  };
  fc.assert(fc.property(spoilt, isAnswered), { seed: 1, numRuns: 2000 });
});

test('answers each line before the next is sent', async () => {
  const child = start(['hint', '--jsonl']);
  for (const seed of ['1', '2']) {
    child.stdin.write(`${JSON.stringify({ ...DEAL, seed })}\n`);
    expect(JSON.parse(await nextOutput(child)).stuck).toBe(false);
  }
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('stops quietly when its reader goes away', async () => {
  const child = start(['inspect', '--jsonl']);
  child.stdin.write(`${LINE}\n`);
  await nextOutput(child);
  await once(child.stdout.destroy(), 'close');
  child.stdin.write(`${LINE}\n`);
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});
