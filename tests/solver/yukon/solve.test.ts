import { describe, expect, test } from 'vitest';
import { formatMove } from '../../../src/engine/notation';
import { isWon } from '../../../src/engine/position';
import { positionToJson } from '../../../src/engine/position-json';
import { applyMove, isLegal } from '../../../src/engine/rules';
import { Board } from '../../../src/solver/yukon/board';
import { pinsOf } from '../../../src/solver/yukon/relaxed/pins';
import { Refutation } from '../../../src/solver/yukon/relaxed/refutation';
import { dealPosition } from '../../../src/variants';
import { positionFromJson } from '../../../src/variants/from-json';
import { after, loadFixture } from '../../fixtures/load';
import { solve, solveInSlices } from './bound';

const SOON = { nodes: 6000 };

const deal = (variant, seed) => dealPosition({ variant, seed: String(seed) });
const wins = (start, line) => isWon(after(start, line.map(formatMove)));

function isRefuted(position, nodes) {
  const refutation = new Refutation(pinsOf(new Board(position)));
  for (let spent = 0; spent < nodes; spent += 200) refutation.run(200);
  return refutation.isProved;
}

describe.each(loadFixture('verdicts'))('$variant', ({ variant, from, to, lost, unknown }) => {
  const seeds = Array.from({ length: to - from + 1 }, (_, index) => from + index).filter(
    (seed) => !unknown.includes(seed),
  );

  test('no verdict conflicts with the reference, and every line wins', () => {
    const verdicts = [];
    for (const seed of seeds.filter((seed) => seed <= 200 || lost.includes(seed))) {
      const { verdict, line } = solve(deal(variant, seed), SOON);
      verdicts.push(verdict);
      if (verdict === 'unknown') continue;
      expect(verdict, `deal ${seed}`).toBe(lost.includes(seed) ? 'lost' : 'winnable');
      expect(wins(deal(variant, seed), line), `deal ${seed}`).toBe(verdict === 'winnable');
    }
    expect(verdicts.filter((verdict) => verdict === 'unknown').length).toBeLessThan(verdicts.length / 3);
  });

  test('no position on a winning line is refuted', () => {
    const starts = seeds
      .filter((seed) => !lost.includes(seed))
      .slice(0, 12)
      .map((seed) => deal(variant, seed));
    for (const start of starts) {
      let position = start;
      for (const [index, move] of solve(start, SOON).line.entries()) {
        if (index % 8 === 0) expect(isRefuted(position, 3000), JSON.stringify(positionToJson(position))).toBe(false);
        position = applyMove(position, move);
      }
    }
  });

  test('a line has no move to spare, and no card moves twice running between columns', () => {
    const isWinning = (position, [move, ...rest]) =>
      move ? isLegal(position, move) && isWinning(applyMove(position, move), rest) : isWon(position);
    for (const seed of seeds.filter((seed) => !lost.includes(seed)).slice(0, 10)) {
      let position = deal(variant, seed);
      const { line } = solve(position, SOON);
      for (const [index, move] of line.entries()) {
        expect(isWinning(position, line.slice(index + 1)), `deal ${seed}, move ${index}`).toBe(false);
        expect(line[index + 1]?.card, `deal ${seed}, move ${index}`).not.toBe(move.card);
        position = applyMove(position, move);
      }
    }
  });
});

test.each(['hard-won', 'auto-move-traps'])('every position of %s is won', (name) => {
  for (const position of loadFixture(name).map(positionFromJson))
    expect(wins(position, solve(position, { nodes: 2_000_000 }).line)).toBe(true);
});

test('the move that springs an auto-move trap is proved to lose', () => {
  for (const trap of loadFixture('auto-move-traps'))
    expect(solve(after(positionFromJson(trap), [trap.losing]), {}).verdict).toBe('lost');
});

test.each([
  ['yukon', 185],
  ['yukon', 671],
  ['yukon', 1000],
  ['alaska', 276],
])('a relaxed game refutes %s deal %i, which is too large to exhaust', (variant, seed) => {
  expect(solve(deal(variant, seed), { nodes: 30_000 }).verdict).toBe('lost');
});

describe('a budget that runs out', () => {
  const hard = deal('yukon', 64);

  test.each([{ nodes: 0 }, { nodes: 20_000 }, { ms: 0 }])('of %o gives unknown', (budget) => {
    expect(solve(hard, budget)).toMatchObject({ verdict: 'unknown', line: [] });
  });

  test('is kept to within one expansion', () => {
    expect(solve(hard, { nodes: 10_000 }).nodes).toBeLessThan(10_050);
  });
});

test('searches that take turns give the answers that they give alone', () => {
  const starts = [deal('yukon', 185), deal('roslin', 3), deal('alaska', 4)];
  const searches = starts.map((start) => solveInSlices(start, { nodes: 50_000 }));
  const answers = [];
  while (Object.keys(answers).length < starts.length) {
    searches.forEach((search, index) => {
      const { done, value } = search.next();
      if (done) answers[index] ??= value;
    });
  }
  expect(answers).toEqual(starts.map((start) => solve(start, { nodes: 50_000 })));
});
