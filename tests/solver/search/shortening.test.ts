import { expect, test } from 'vitest';
import { shorten } from '../../../src/solver/search/shorten';
import { Track } from './toy';

/** Each step is for the square that it reaches, and can be stretched to any of the track's lengths. */
const replay = {
  aimOf: (track, step) => track.square + step,
  pursue(track, square, make) {
    if (track.steps.includes(square - track.square)) make(square - track.square);
    return track.square === square;
  },
};

test.each([
  ['a move and its reverse', [5, 1, -1, 5], [5, 5]],
  ['a stop on the way', [2, 3, 5], [5, 5]],
  ['a stop that only an earlier drop makes needless', [1, 1, 3, 3, 1, 1], [5, 5]],
  ['no move that is needed', [3, 3, 3, 1], [3, 3, 3, 1]],
])('takes out %s, and leaves the board as it was', (_, path, shorter) => {
  const track = new Track(10, [1, 2, 3, 5, -1]);
  expect(shorten(track, replay, path)).toEqual(shorter);
  expect(track.square).toBe(0);
});
