import { expect, test } from 'vitest';
import { DepthFirst } from '../../../src/solver/search/depth-first';
import { Portfolio } from '../../../src/solver/search/portfolio';
import { solve } from '../../../src/solver/solve';
import { MOST_BYTES } from '../../../src/solver/solver';
import { listMoves, Track } from './toy';

const walk = (steps) => () => new DepthFirst(new Track(201, steps), { listMoves });
const WINS = walk([1]);
const RUNS_OUT = walk([50]);

function finished(members, slice = 1000) {
  const portfolio = new Portfolio(
    undefined,
    members.map((member) => ({ turn: 10, ...member })),
  );
  while (portfolio.verdict === 'unknown' && !portfolio.hasGivenUp) portfolio.run(slice);
  return portfolio;
}

test.each([
  ['both', 'winnable', 'lost'],
  ['wins', 'winnable', 'unknown'],
  ['losses', 'unknown', 'lost'],
])('a member that proves %s is believed in that alone', (proves, onWinning, onRunningOut) => {
  expect(finished([{ start: WINS, proves }]).verdict).toBe(onWinning);
  expect(finished([{ start: RUNS_OUT, proves }]).verdict).toBe(onRunningOut);
});

test('the others go on when a narrow search runs out', () => {
  const members = [
    { start: RUNS_OUT, proves: 'wins' },
    { start: WINS, proves: 'both' },
  ];
  expect(finished(members).verdict).toBe('winnable');
});

test('a member restarts when its lifetime is over', () => {
  const attempts = [];
  const start = (attempt) => attempts.push(attempt) && WINS();
  expect(finished([{ start, proves: 'both', lifetime: (attempt) => 80 * (attempt + 1) }]).verdict).toBe('winnable');
  expect(attempts).toEqual([0, 1, 2]);
});

test('the size of the slices changes nothing', () => {
  const members = [
    { start: walk([2]), proves: 'wins', turn: 7 },
    { start: WINS, proves: 'both' },
  ];
  expect(finished(members, 3).nodes).toBe(finished(members, 1000).nodes);
});

test('past the memory limit the largest search is dropped, which proves nothing', () => {
  const start = () => Object.defineProperty(walk([2])(), 'bytes', { value: MOST_BYTES + 1 });
  const alone = finished([{ start, proves: 'both' }], 5);
  expect([alone.verdict, alone.bytes]).toEqual(['unknown', 0]);
  expect(
    finished(
      [
        { start, proves: 'both' },
        { start: WINS, proves: 'both' },
      ],
      5,
    ).verdict,
  ).toBe('winnable');
});

test('a search with no budget ends when there is nothing left to try', () => {
  const search = () => new Portfolio(undefined, [{ start: RUNS_OUT, proves: 'wins', turn: 10 }]);
  expect(solve({ search }, undefined, {}).verdict).toBe('unknown');
});
