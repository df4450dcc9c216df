import { expect, test } from 'vitest';
import { answersTo, run } from './command';

test.each([
  ['inspect', '--seed', 'https://example.com/?seed=1&moves=%1B%5B2Jx'],
  ['inspect', '--seed', '1', '--variant', '\u009b2J'],
  ['inspect', '--\u001b[2J'],
  ['survey', '--from', '1\n2\u0007', '--to', '3'],
])('outside text stays text, on one line: %j %j %j', (...args) => {
  const { stderr, status } = run(args);
  expect(status).toBe(2);
  expect(stderr).toMatch(/^\P{Cc}*\\u00\P{Cc}*\n$/u);
});

test('an indented request is told to go on one line', () => {
  const { answers } = answersTo(['inspect'], [JSON.stringify({ variant: 'yukon', seed: '1' }, null, 2)]);
  expect(answers[0].error).toContain('A request goes on one line');
});
