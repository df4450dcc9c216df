import { expect, test } from 'vitest';
import { hideUnknown } from '../../../src/engine/position';
import { applyMove } from '../../../src/engine/rules';
import { bestPlan } from '../../../src/solver/advise';
import { solver } from '../../../src/solver/forty-thieves';
import { reached } from '../../fixtures/load';
import { checkedAdvice, followHints, HABITS } from '../support/follow-hints';

const deal = (seed) => reached({ variant: 'forty-thieves', seed: String(seed) });
const { positions } = followHints(solver, deal(4), HABITS['whole plan']);

test('every plan on offer makes progress, and there is often more than one', () => {
  const counts = positions.map((position) => checkedAdvice(solver, position).plans.length);
  expect(counts.filter((count) => count > 1).length).toBeGreaterThan(20);
});

test('asking again part of the way through a plan gives the rest of it', () => {
  const planAt = (position) => bestPlan(solver, hideUnknown(position)) ?? [];
  const long = positions.filter((position) => planAt(position).length > 1);
  expect(long.length).toBeGreaterThan(0);
  for (const position of long) {
    const [first, ...rest] = planAt(position);
    expect(planAt(applyMove(position, first))).toEqual(rest);
  }
});
