import { expect, test } from 'vitest';
import { answersTo, run } from './command';

const GAME = { variant: 'klondike-3', seed: '1', moves: ['AS-F', 'AH-F', 'JS-1', '9D-2', '3H-4', 'S'] };

test('review gives an entry for each move, with the chance and the move that hint gives there', () => {
  const [{ accuracy, moves }] = answersTo(['review'], [GAME]).answers;
  const before = GAME.moves.map((_, count) => ({ ...GAME, moves: GAME.moves.slice(0, count) }));
  const hints = answersTo(['hint'], before).answers;
  expect(moves).toMatchObject(hints.map(({ line, chance }, at) => ({ move: GAME.moves[at], best: line[0], chance })));
  expect(moves.filter(({ cost, grade }) => cost < 0 || (cost < 0.01 && grade !== 'good'))).toEqual([]);
  expect([moves.some(({ luck }) => luck !== 0), moves.at(-1).luck]).toEqual([true, 0]);
  expect(accuracy).toBeGreaterThan(0);
  expect(accuracy).toBeLessThanOrEqual(1);
});

test('review prints a sentence and a line for each move, and takes a game with no moves', () => {
  const { stdout } = run(['review', '--variant', GAME.variant, '--seed', GAME.seed, '--moves', GAME.moves.join('.')]);
  expect(stdout).toMatch(/^Your accuracy was \d+%/);
  expect(stdout).toMatch(/^ +6 {2}S /m);
  expect(answersTo(['review'], [{ ...GAME, moves: [] }]).answers).toMatchObject([{ decisions: 0, moves: [] }]);
});
