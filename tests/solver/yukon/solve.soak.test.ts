import { describe, expect, test } from 'vitest';
import { positionFromJson } from '../../../src/variants/from-json';
import { range } from '../../../src/variants/shared/dealing';
import { after, loadFixture } from '../../fixtures/load';
import { solve } from './bound';
import { testVerdicts, wins } from './solve-checks';

describe.each(loadFixture('verdicts'))('$variant', (reference) => {
  const { from, to, lost } = reference;
  testVerdicts(
    reference,
    range(from, to).filter((seed) => seed <= 100 || lost.includes(seed)),
    5,
  );
});

test.each(['hard-won', 'auto-move-traps'])('every position of %s is won', (name) => {
  for (const position of loadFixture(name).map(positionFromJson))
    expect(wins(position, solve(position, { nodes: 2_000_000 }).line)).toBe(true);
});

test('the move that springs an auto-move trap is proved to lose', () => {
  for (const trap of loadFixture('auto-move-traps'))
    expect(solve(after(positionFromJson(trap), [trap.losing]), {}).verdict).toBe('lost');
});
