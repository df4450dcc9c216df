import { expect, test } from 'vitest';
import { isWon } from '../../../src/engine/position';
import { solver } from '../../../src/solver/freecell';
import { solve } from '../../../src/solver/solve';
import { reached } from '../../fixtures/load';
import { play } from '../support/lines';

test('of the first 32,000 deals, all but 11982 are won', () => {
  const others = {};
  for (let seed = 1; seed <= 32_000; seed++) {
    const start = reached({ variant: 'freecell', seed: String(seed) });
    const { verdict, line } = solve(solver, start, { nodes: 2_000_000 });
    if (!isWon(play(start, line))) others[seed] = verdict;
  }
  expect(others).toEqual({ 11982: 'lost' });
});
