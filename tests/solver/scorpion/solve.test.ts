import { expect, test } from 'vitest';
import { isWon } from '../../../src/engine/position';
import { solver } from '../../../src/solver/scorpion';
import { isDeadEnd } from '../../../src/solver/scorpion/dead-end-test';
import { solve } from '../../../src/solver/solve';
import { WholeRunsBoard } from '../../../src/solver/whole-runs/board';
import { dealPosition } from '../../../src/variants';
import { auditVerdicts } from '../support/audits';
import { play } from '../support/lines';
import { endings, run, table } from '../whole-runs/positions';

const deals = (count) =>
  Array.from({ length: count }, (_, at) => dealPosition({ variant: 'scorpion', seed: `${at + 1}` }));

test('deals are decided, and their lines win', () => {
  const solved = deals(50).map((start) => ({ start, ...solve(solver, start, { nodes: 200_000 }) }));
  expect(new Set(solved.map(({ verdict }) => verdict))).toEqual(new Set(['winnable', 'lost']));
  for (const { start, verdict, line } of solved) expect(isWon(play(start, line))).toBe(verdict === 'winnable');
});

test.each([0, 3])('with %i cards in the stock, verdicts agree with an unpruned search over the engine', (stock) => {
  const positions = endings('scorpion', { count: 30, suits: 'SH', columns: 5, stock, cutEvery: 4 });
  const { winnable, lost, unknown } = auditVerdicts(solver, positions, { limit: 80 });
  expect(Math.min(winnable, lost)).toBeGreaterThan(1);
  expect(unknown).toBe(0);
});

test.each([
  ['a card on its face-down host', true, [`KS | ${run('S', 12, 1)}`]],
  ['a card that carries its host', true, [`${run('S', 12, 1)} KS`]],
  ['two cards, each on the host of the other', true, [`KS ${run('H', 12, 1)}`, `KH ${run('S', 12, 1)}`]],
  ['a card whose host can first move off it', false, [`${run('S', 11, 1)} QS`, 'KS']],
  ['a King on a host, with no gap but a run to finish', false, [`KH KS`, run('S', 12, 1), run('H', 12, 1)]],
])('%s: a dead end is %s', (_, expected, columns) => {
  const position = table('scorpion', columns);
  // A gap would free any King, so the empty columns are taken away.
  const piles = position.piles.filter(({ kind, up }) => kind !== 'column' || up.length > 0);
  expect(isDeadEnd(new WholeRunsBoard({ ...position, piles }))).toBe(expected);
});
