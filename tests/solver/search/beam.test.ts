import { expect, test } from 'vitest';
import { Beam } from '../../../src/solver/search/beam';
import { listMoves, Track, total } from './toy';

function search(board, more) {
  const beam = new Beam(board, {
    listMoves,
    width: 1,
    patience: 2,
    score: ({ goal, square }) => Math.abs(goal - square),
    costOf: () => 0,
    kindOf: ({ square }) => square,
    endsStage: () => false,
    ...more,
  });
  beam.run(Infinity);
  return beam;
}

test('a wider beam finds a win that a narrow one throws away', () => {
  const track = () => new Track(12, [6, 10]);
  expect(search(track()).status).toBe('exhausted');
  expect(search(track(), { width: 2 }).path).toEqual([6, 6]);
});

test('a layer takes one position of each kind', () => {
  expect(search(new Track(12, [6, 10]), { width: 2, kindOf: () => 0 }).status).toBe('exhausted');
});

test('it stops when its patience runs out, and knows the best position that it saw', () => {
  const beam = search(new Track(22, [10]));
  expect([beam.bestPath(), beam.nodes]).toEqual([[10, 10], 5]);
});

test('a move that ends a stage is taken, however badly it scores', () => {
  const score = ({ square }) => square;
  expect(search(new Track(101, [1, 100]), { score }).status).toBe('exhausted');
  expect(total(search(new Track(101, [1, 100]), { score, endsStage: (step) => step === 100 }).path)).toBe(101);
});
