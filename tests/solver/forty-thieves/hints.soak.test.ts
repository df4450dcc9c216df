import { expect, test } from 'vitest';
import { solver } from '../../../src/solver/forty-thieves';
import { reached } from '../../fixtures/load';
import { canMakeProgress } from '../support/exhaustive';
import { checkedAdvice, followHints, HABITS } from '../support/follow-hints';

const deal = (seed) => reached({ variant: 'forty-thieves', seed: String(seed) });

test.each(Object.keys(HABITS))('hints lead to a win or a proved end when followed by: %s', (habit) => {
  const results = [1, 2, 3].map((seed) => {
    const { won, end } = followHints(solver, deal(seed), HABITS[habit]);
    if (!won) expect([checkedAdvice(solver, end).stuck, canMakeProgress(end, 5000)]).toEqual([true, false]);
    return won;
  });
  expect(new Set(results)).toEqual(new Set([true, false]));
});
