import { describe, expect, test } from 'vitest';
import { finishingLine } from '../../../src/engine/finish';
import { countUnknown, hideFaceDown, isWon } from '../../../src/engine/position';
import { solver } from '../../../src/solver/yukon';
import { loadFixture, reached } from '../../fixtures/load';
import { followHints, HABITS } from '../support/follow-hints';
import { play } from '../support/lines';
import { advise, bestPlan, solve } from './bound';
import { checkAdvice, testDeadEnds, testRandomGames, testWholeGames } from './hint-checks';

testRandomGames(8);

describe('yukon', () => {
  testWholeGames('yukon', ['30001']);
  testDeadEnds('yukon', 3);
});

test.each(loadFixture('dead-ends'))('$variant $seed is recognised: $kind', (deadEnd) => {
  expect(advise(hideFaceDown(reached(deadEnd)))).toEqual({ plans: [], stuck: true, chance: 0 });
});

test('some fresh deals have next-best plans, and the best is the one that the hint player takes', () => {
  const starts = ['1', '2', '3', '4', '5', '6'].map((seed) => reached({ variant: 'yukon', seed }));
  const offers = starts.map((start) => checkAdvice(start).plans);
  expect(Math.max(...offers.map(({ length }) => length))).toBeGreaterThan(1);
  expect(starts.map((start) => bestPlan(hideFaceDown(start)))).toEqual(offers.map(([best]) => best));
});

test('a won game has no hint, and is not stuck', () => {
  const start = reached({ variant: 'yukon', seed: '1' });
  const won = play(start, solve(start, { nodes: 1_000_000 }).line);
  expect(isWon(won)).toBe(true);
  expect(advise(hideFaceDown(won))).toEqual({ plans: [], stuck: false, chance: 1 });
});

test('with every card face up the plan leads to the win, and the chance is certain', () => {
  const { positions } = followHints(solver, reached({ variant: 'roslin', seed: '30001' }), HABITS['whole plan']);
  const open = positions.at(-1);
  expect([countUnknown(open), finishingLine(open)]).toEqual([0, undefined]);
  const { plans, chance } = checkAdvice(open);
  expect([isWon(play(open, plans[0])), chance]).toEqual([true, 1]);
});
