import { expect, test } from 'vitest';
import { hideUnknown } from '../../../src/engine/position';
import { applyMove, safeMoves } from '../../../src/engine/rules';
import { bestPlan } from '../../../src/solver/advise';
import { solver } from '../../../src/solver/forty-thieves';
import { reached } from '../../fixtures/load';
import { checkedAdvice, followHints, HABITS } from '../support/follow-hints';

const deal = (seed) => reached({ variant: 'forty-thieves', seed: String(seed) });
const game = followHints(solver, deal(4), HABITS['whole plan']);
const { positions } = game;

test('every plan on offer makes progress, and there is often more than one', () => {
  const counts = positions.map((position) => checkedAdvice(solver, position).plans.length);
  expect(counts.filter((count) => count > 1).length).toBeGreaterThan(10);
});

test('once the stock is out, the chance near the end is what hints then do', () => {
  const last = positions.findLast((position) => bestPlan(solver, hideUnknown(position)));
  expect(Math.round(checkedAdvice(solver, last).chance)).toBe(Number(game.won));
});

test('asking again part of the way through a plan gives the rest of it', () => {
  const planAt = (position) => bestPlan(solver, hideUnknown(position)) ?? [];
  const long = positions.filter((position) => planAt(position).length > 1);
  expect(long.length).toBeGreaterThan(0);
  for (const position of long) {
    const [first, ...rest] = planAt(position);
    const next = applyMove(position, first);
    // A safe move is offered alone.
    if (safeMoves(next).length === 0) expect(planAt(next)).toEqual(rest);
  }
});
