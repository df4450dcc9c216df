import { expect, test } from 'vitest';
import { isWon } from '../../src/engine/position';
import { Coach, NORMAL_BUDGET } from '../../src/game/coach/coach';
import { Hinter } from '../../src/game/coach/hinter';
import { viewOf } from '../../src/game/view';
import { dealPosition } from '../../src/variants';
import { describeDeadEnd } from '../../src/words/dead-end';
import { loadFixture } from '../fixtures/load';
import { localAdvisor } from './local-advisor';
import { arranged, tableFor } from './table-for';

const MOST_HINTS = 600;

async function followHints(table, hinter) {
  for (let count = 0; count < MOST_HINTS; count++) {
    const { plan } = await hinter.next(table.game(), table.store.state.correction);
    if (!plan) return;
    table.do('move', { move: plan[0] });
  }
  throw new Error('The hints went round in a circle.');
}

/** The first deal from `seed` on that following hints throws away, and the coach can tell where. */
async function lostByHints(variant, seed, coach) {
  const table = tableFor(dealPosition({ variant, seed: String(seed) }));
  await followHints(table, new Hinter(localAdvisor, coach));
  const { mistake, lastWinnable } = await coach.examine(table.game(), NORMAL_BUDGET);
  return mistake ? { table, mistake, lastWinnable } : lostByHints(variant, seed + 1, coach);
}

async function expectRetryToWin(coach, { table, mistake, lastWinnable }) {
  const game = { ...table.game(), cursor: lastWinnable };
  table.do('mode', { mode: { kind: 'reviewing', game, correction: mistake } });
  table.do('try-again');
  await followHints(table, new Hinter(localAdvisor, coach));
  expect(isWon(table.position())).toBe(true);
}

test('hints after Try again from here win a Klondike game that hints had lost', { timeout: 120_000 }, async () => {
  const coach = new Coach(localAdvisor);
  await expectRetryToWin(coach, await lostByHints('klondike', 6, coach));
});

test('they also win a Yukon game, though auto-moves take cards out of the coach’s line', {
  timeout: 120_000,
}, async () => {
  const [coach, spoiled] = [new Coach(localAdvisor), loadFixture('dead-ends')[1]];
  const table = tableFor(dealPosition(spoiled));
  for (const move of spoiled.moves.slice(0, 9)) table.play(move);
  await expectRetryToWin(coach, { table, ...(await coach.examine(table.game(), NORMAL_BUDGET)) });
});

test('a game that has had no help gets no hint from the coach', async () => {
  const table = tableFor(dealPosition({ variant: 'yukon', seed: '4' }));
  const hint = await new Hinter(localAdvisor, {}).next(table.game(), { position: table.position() });
  expect([hint.plan.length > 0, hint.isProved]).toEqual([true, undefined]);
});

test('the cards of a knot are lit by veiling the others, and their column is spread', () => {
  const table = tableFor(arranged('yukon', ['8H 3S 8D 7S 2C', '4D', 'QS']));
  table.do('spotlight', { spotlight: { kind: 'knot', cards: ['7S', '8H', '8D', '3S'] } });
  const { marks, spread } = viewOf(table.store.state);
  expect([['7S', '3S', '2C', '4D'].map((card) => marks.get(card)), spread]).toEqual([
    [undefined, undefined, 'veil', 'veil'],
    '1',
  ]);
});

test('No more moves says so when a Spider stock can never be dealt', () => {
  const start = dealPosition({ variant: 'spider-1', seed: '1' });
  const piles = start.piles.map((pile, at) =>
    pile.kind === 'column' ? { ...pile, down: [], up: pile.up.slice(at > 2) } : pile,
  );
  expect(describeDeadEnd({ ...start, piles }, 'only-shuffling')).toContain('The stock can never be dealt');
  expect(describeDeadEnd(start, 'only-shuffling')).not.toContain('never');
});
