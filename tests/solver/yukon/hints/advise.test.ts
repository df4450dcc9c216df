import { describe, expect, test } from 'vitest';
import { finishingLine } from '../../../../src/engine/finish';
import { countUnknown, hideFaceDown, isWon } from '../../../../src/engine/position';
import { solver } from '../../../../src/solver/yukon';
import { loadFixture, reached } from '../../../fixtures/load';
import { followHints, HABITS } from '../../support/follow-hints';
import { play } from '../../support/lines';
import { advise, bestPlan, solve } from '../bound';
import { checkAdvice, testDeadEnds, testRandomGames, testWholeGames } from './checks';

testRandomGames(15);

describe('yukon', () => {
  testWholeGames('yukon', ['30001']);
  testDeadEnds('yukon', 3);
});

test.each(loadFixture('dead-ends'))('$variant $seed is recognised: $kind', (deadEnd) => {
  expect(advise(hideFaceDown(reached(deadEnd)))).toEqual({ plans: [], stuck: true, chance: 0 });
});

test('a fresh deal has next-best plans, and the best is the one that the hint player takes', () => {
  const position = reached({ variant: 'yukon', seed: '1' });
  const { plans } = checkAdvice(position);
  expect(plans.length).toBeGreaterThan(1);
  expect(bestPlan(hideFaceDown(position))).toEqual(plans[0]);
});

test('a won game has no hint, and is not stuck', () => {
  const start = reached({ variant: 'yukon', seed: '1' });
  const won = play(start, solve(start, { nodes: 1_000_000 }).line);
  expect(isWon(won)).toBe(true);
  expect(advise(hideFaceDown(won))).toEqual({ plans: [], stuck: false, chance: 1 });
});

test('with every card face up the plans lead to the win, and there is a choice of them', () => {
  const { positions } = followHints(solver, reached({ variant: 'roslin', seed: '30001' }), HABITS['whole plan']);
  const open = positions.at(-1);
  expect([countUnknown(open), finishingLine(open)]).toEqual([0, undefined]);
  const { plans } = checkAdvice(open);
  expect(plans.length).toBeGreaterThan(1);
  for (const plan of plans) expect(isWon(play(open, plan))).toBe(true);
});
