import { describe, expect, test } from 'vitest';
import { hideUnknown, isWon } from '../../../src/engine/position';
import { gainOf } from '../../../src/engine/progress';
import { applyMove, legalMoves } from '../../../src/engine/rules';
import { listMoves } from '../../../src/solver/scorpion/moves';
import { MOST_MOVES } from '../../../src/solver/search/board';
import { Key } from '../../../src/solver/search/key';
import { SpiderBoard } from '../../../src/solver/spider/board';
import { listAllMoves, listLikelyMovesAndDeal } from '../../../src/solver/spider/moves';
import { WholeRunsBoard } from '../../../src/solver/whole-runs/board';
import { progressTest } from '../../../src/solver/whole-runs/progress';
import { dealPosition } from '../../../src/variants';
import { dice } from '../support/dice';
import { keyOf } from '../support/exhaustive';
import { play, wander } from '../support/lines';
import { endings, run, table } from './positions';

function hashOf(board) {
  const key = new Key();
  board.writeKey(key);
  return `${key.low} ${key.high}`;
}

function movesOf(board, list) {
  const moves = new Int32Array(MOST_MOVES);
  return [...moves.subarray(0, list(board, moves))];
}

function sample(variant, shape) {
  const random = dice(1);
  const played = [0, 10, 20, 40].map((moves, seed) =>
    wander(dealPosition({ variant, seed: `${seed}` }), moves, random),
  );
  return [
    ...played,
    ...endings(variant, { count: 8, ...shape }),
    ...endings(variant, { count: 8, ...shape, stock: 0 }),
  ];
}

const SPIDER = sample('spider-2', { suits: 'SSH', columns: 8, stock: 10, cutEvery: 4 });
const SCORPION = sample('scorpion', { suits: 'SH', columns: 6, stock: 3, cutEvery: 4 });

describe.each([
  ['Spider', SpiderBoard, [listAllMoves, listLikelyMovesAndDeal], SPIDER],
  ['Scorpion', WholeRunsBoard, [listMoves], SCORPION],
])('the board of %s', (_, Board, lists, positions) => {
  test('has every move of the engine', () => {
    for (const position of positions) {
      const board = new Board(position);
      const reached = movesOf(board, lists[0]).map((move) => keyOf(play(position, board.spell(move))));
      const wanted = legalMoves(position).map((move) => keyOf(applyMove(position, move)));
      expect(reached).toEqual(expect.arrayContaining(wanted));
    }
  });

  test('comes to the positions that the engine does, and sees the same progress in one move', () => {
    for (const position of positions) {
      for (const move of lists.flatMap((list) => movesOf(new Board(position), list))) {
        const board = new Board(position);
        const line = board.spell(move);
        const next = play(position, line);
        board.make(move);
        expect([hashOf(board), board.isWon()]).toEqual([hashOf(new Board(next)), isWon(next)]);
        if (line.length > 1) continue;
        const known = new Board(hideUnknown(position));
        const hasProgressed = progressTest(known);
        known.make(move);
        expect(hasProgressed()).toBe(gainOf(position, next) !== undefined);
      }
    }
  });
});

test('the order of columns matters only where the stock will deal', () => {
  const hash = (columns, stock) => hashOf(new WholeRunsBoard(table('scorpion', columns, stock)));
  const [a, b] = [run('S', 13, 9), run('S', 8, 4)];
  expect(hash([a, b], '3S 2S AS')).not.toBe(hash([b, a], '3S 2S AS'));
  expect(hash(['', '', '', a, b], '3S 2S AS')).toBe(hash(['', '', '', b, a], '3S 2S AS'));
  expect(hash([a, `${b} AS 2S 3S`])).toBe(hash([`${b} AS 2S 3S`, a]));
});

test('a face-down card is not the same as a face-up one', () => {
  const hash = (column) => hashOf(new WholeRunsBoard(table('scorpion', [column, run('S', 11, 1)])));
  expect(hash('KS | QS')).not.toBe(hash('KS QS'));
});

test('two gaps move four runs at once, in nine moves', () => {
  const others = ['KS', 'KH', 'KH', 'KS', 'AS', 'AH'];
  const position = table('spider-2', ['2S 8S 7H 6S 5H', '9H', ...others]);
  const board = new SpiderBoard(position);
  const lines = movesOf(board, listLikelyMovesAndDeal).map((move) => board.spell(move));
  const longest = lines.reduce((a, b) => (b.length > a.length ? b : a));
  expect(longest).toHaveLength(9);
  expect(play(position, longest).piles[1].up.join(' ')).toMatch(/^9H\S+ 8S\S+ 7H\S+ 6S\S+ 5H\S+$/);
});
