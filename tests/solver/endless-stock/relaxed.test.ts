import { expect, test } from 'vitest';
import { sprints } from '../../../src/solver/endless-stock/searches';
import { KlondikeBoard } from '../../../src/solver/klondike/board';
import { RelaxedGame } from '../../../src/solver/klondike/relaxed';
import { dealPosition } from '../../../src/variants';

const boardOf = (variant, seed) => new KlondikeBoard(dealPosition({ variant, seed: String(seed) }));

test.each(['klondike', 'klondike-3'])('no position on the way to a win of %s is refuted', (variant) => {
  let wins = 0;
  // In the first two, hosts must be seated from the lowest rank up.
  for (const seed of [30156, 30192, ...Array(24).keys()]) {
    const board = boardOf(variant, seed);
    const search = sprints(board).start(0);
    if (search.run(2500) !== 'found') continue;
    const relaxed = new RelaxedGame(board);
    for (const move of search.path) {
      expect(relaxed.refutes(300), `deal ${seed}`).toBe(false);
      board.make(move);
    }
    wins++;
  }
  expect(wins).toBeGreaterThan(10);
});

test('a deal that only drawing three loses is refuted at once', () => {
  const refutes = (variant) => new RelaxedGame(boardOf(variant, 10903)).refutes(3000);
  expect([refutes('klondike'), refutes('klondike-3')]).toEqual([false, true]);
});
