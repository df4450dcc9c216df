import { describe, expect, test } from 'vitest';
import { BestFirst } from '../../../src/solver/search/best-first';
import { BreadthFirst } from '../../../src/solver/search/breadth-first';
import { DepthFirst } from '../../../src/solver/search/depth-first';
import { LazyBestFirst } from '../../../src/solver/search/lazy-best-first';
import { listMoves, SQUARES, Track, total } from './toy';

const score = ({ goal, square }) => Math.abs(goal - square);
const beam = { stageOf: ({ square }) => square >> 5, width: () => 2 };

const SEARCHERS = {
  'best first': (board, more) => new BestFirst(board, { listMoves, score, ...more }),
  'best first by stages': (board, more) => new BestFirst(board, { listMoves, score, beam, ...more }),
  'lazy best first': (board, more) =>
    new LazyBestFirst(board, { listMoves, score, changeBy: (_, step) => -step, moveCost: 1, ...more }),
  'breadth first': (board, more) => new BreadthFirst(board, { listMoves, ...more }),
  'depth first': (board, more) => new DepthFirst(board, { listMoves, ...more }),
};

describe.each(Object.entries(SEARCHERS))('%s', (_, start) => {
  test('finds a path to the win, and leaves the board as it was', () => {
    const board = new Track(201, [7, -3]);
    const search = start(board);
    expect(search.run(Infinity)).toBe('found');
    expect(total(search.path)).toBe(201);
    expect(board.square).toBe(0);
  });

  test('is exhausted only after reaching every position', () => {
    const search = start(new Track(201, [6, -4]));
    expect(search.run(Infinity)).toBe('exhausted');
    expect(search.nodes).toBe(SQUARES / 2);
  });

  test('needs no move in a position that is won', () => {
    const search = start(new Track(0, [1]));
    expect([search.run(10), search.path]).toEqual(['found', []]);
  });

  test('comes to the same in slices, sharing its board with another', () => {
    const board = new Track(201, [7, -3]);
    const [whole, sliced, other] = [start(board), start(board), start(board)];
    whole.run(Infinity);
    while (sliced.run(1) === 'searching') other.run(3);
    expect([sliced.path, sliced.nodes]).toEqual([whole.path, whole.nodes]);
  });

  test('yields each goal once, and does not search beyond one', () => {
    const search = start(new Track(201, [2, 3]), { isGoal: ({ square }) => square >= 10 });
    expect([...search.goals(Infinity)].map(total).sort()).toEqual([10, 11, 12]);
    expect(search.status).toBe('exhausted');
  });
});

test('breadth first finds a shortest path', () => {
  const search = new BreadthFirst(new Track(19, [1, 10, -1]), { listMoves });
  search.run(Infinity);
  expect(search.path).toHaveLength(3);
});

test('best first knows the best position that it has seen', () => {
  const search = new BestFirst(new Track(22, [10]), { listMoves, score });
  search.run(Infinity);
  expect([search.bestPath(), search.bestScore]).toEqual([[10, 10], 2]);
});

test('a search by stages moves on, though the next stage scores worse', () => {
  const nodesToWin = (more) => {
    const search = new BestFirst(new Track(224, [1, 32]), { listMoves, score: ({ square }) => square, ...more });
    search.run(Infinity);
    return search.nodes;
  };
  expect(nodesToWin({ beam })).toBeLessThan(nodesToWin({}) / 4);
});
