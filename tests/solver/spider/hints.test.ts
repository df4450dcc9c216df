import { expect, test } from 'vitest';
import { formatMoves } from '../../../src/engine/notation';
import { solver } from '../../../src/solver/spider';
import { checkedAdvice, followHints, HABITS } from '../support/follow-hints';
import { play } from '../support/lines';
import { run, table } from '../whole-runs/positions';

/** Nothing lands on an Ace, and a King lands on nothing. */
const IDLE = ['AS', 'AH', 'AH', 'AC', 'AC', 'AS', 'AD'];

/** These columns, then the idle ones, and a stock that brings the cards up to two whole runs' worth. */
function beforeDeal(...columns) {
  const all = [...columns, ...IDLE];
  const stock = `${run('H', 13, 2)} ${run('D', 13, 2)}`.split(' ');
  return table('spider', all, stock.slice(0, 26 - all.join().match(/\w\w/g).length).join(' '));
}

test('a hint tidies the table before it deals', () => {
  const position = beforeDeal('9H 8S', '9S', 'AD');
  expect(formatMoves(checkedAdvice(solver, position).plans[0])).toBe('8S1-2.S');
});

test('a hint fills the gaps before it deals, and does not open them again', () => {
  let position = beforeDeal(run('S', 9, 6), '', '');
  const [plan] = checkedAdvice(solver, position).plans;
  expect(plan).toHaveLength(3);
  for (const [made, move] of plan.entries()) {
    expect(checkedAdvice(solver, position).plans[0]).toEqual(plan.slice(made));
    position = play(position, [move]);
  }
});

test('a hint turns a card up rather than deal', () => {
  const position = beforeDeal('2H | 8H', '9S', 'AD');
  expect(checkedAdvice(solver, position).plans.map(formatMoves)[0]).toBe('8H1-2');
});

test('a hint deals before it completes a run that would leave too few cards to deal on', () => {
  const columns = [run('S', 13, 10), '9S', '8S', '7S', '6S', '5S', '4S', '3S', '2S AS', 'KS QS JS'];
  const { won } = followHints(solver, table('spider-1', columns, run('S', 10, 1)), HABITS['first move']);
  expect(won).toBe(true);
});
