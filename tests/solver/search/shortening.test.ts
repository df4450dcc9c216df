import { expect, test } from 'vitest';
import { formatMoves, replay } from '../../../src/engine/notation';
import { dropDetours } from '../../../src/solver/search/detours';
import { takeShortcuts } from '../../../src/solver/search/paths';
import { reached, unwrap } from '../../fixtures/load';
import { listMoves, Track } from './toy';

test('shortcuts jump to later positions of the path', () => {
  const board = new Track(10, [1, 5, -1]);
  expect(takeShortcuts(board, listMoves, Array(10).fill(1))).toEqual([5, 5]);
  expect(board.square).toBe(0);
});

test('a path that the listed moves cannot follow is kept', () => {
  expect(takeShortcuts(new Track(21, [1]), listMoves, [1, 10, 10])).toEqual([1, 10, 10]);
});

// The columns of this deal end in 6S, 9C, 2H, 6H, 6C, 3D, 8C and TC, and TC lies on 7D.
test.each([
  ['a move and its reverse', 'TC-A 6S-8 6S-B 6S-8', 'TC-A.6S-8'],
  ['a stop on the way', 'TC-A 6C-B 9C-C 6C-8', 'TC-A.6C-8.9C-C'],
  ['a stop that must wait for its place', '6C-B TC-A 6C-8', 'TC-A.6C-8'],
  ['no stop that another move needs', '6S-A 6D-B TC-C 6S-8', '6S-A.6D-B.TC-C.6S-8'],
])('takes out %s', (_, written, shorter) => {
  const start = reached({ variant: 'freecell', seed: '1' });
  expect(formatMoves(dropDetours(start, unwrap(replay(start, written.split(' ')))))).toBe(shorter);
});
