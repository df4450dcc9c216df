import { expect, test } from 'vitest';
import bestMoves from '../../assets/best-moves.json';
import firstDeals from '../../assets/first-deals.json';
import puzzles from '../../assets/puzzles.json';
import { formatMove, replay } from '../../src/engine/notation';
import { startOfPuzzle } from '../../src/game/learn/puzzle';
import { gradeOf } from '../../src/solver/deals/grade';
import { loadSolver } from '../../src/solver/load';
import { difficultyOf, isFair, winningMoves } from '../../src/tools/fair-puzzle';
import { dealPosition, VARIANT_IDS, VARIANTS, variantOf } from '../../src/variants';
import { cutsOf } from '../../src/variants/grades';
import { describePlayout } from '../../src/words/dead-end';

const sample = puzzles.filter((_, index) => index % 25 === 0);

test('at least 200 puzzles ship, from several games, each legal and with a key of its own', () => {
  expect(
    new Set(puzzles.filter(startOfPuzzle).map(({ variant, seed, moves }) => `${variant} ${seed} ${moves.length}`)).size,
  ).toBe(puzzles.length);
  expect(puzzles.length).toBeGreaterThanOrEqual(200);
  expect(new Set(puzzles.map(({ variant }) => variant)).size).toBeGreaterThanOrEqual(6);
});

test.each(sample)('$variant $seed is fair, and the solver gives its answers', async (puzzle) => {
  const position = startOfPuzzle(puzzle);
  const solver = await loadSolver(position.variant);
  const answers = winningMoves(solver, position);
  expect(answers.map(formatMove)).toEqual(puzzle.answers);
  expect(isFair(solver, position, answers)).toBe(true);
});

test('Yukon has 100 puzzles, and every family 30', () => {
  const variants = [...puzzles, ...bestMoves].map(({ variant }) => variantOf(variant));
  expect(variants.filter(({ id }) => id === 'yukon').length).toBeGreaterThanOrEqual(100);
  for (const { family } of VARIANTS) {
    expect(variants.filter((variant) => variant.family === family).length, family).toBeGreaterThanOrEqual(30);
  }
});

test('each best-move puzzle has an answer that can be played, and that led its play-outs', () => {
  for (const puzzle of bestMoves) {
    const { variant, seed, answer, playOuts } = puzzle;
    expect(replay(startOfPuzzle(puzzle), answer).ok, `${variant} ${seed}`).toBe(true);
    expect(playOuts.answer - playOuts.rival).toBeGreaterThanOrEqual(5);
  }
});

test('the puzzles get harder', () => {
  const measured = sample.map((puzzle) => difficultyOf(startOfPuzzle(puzzle), puzzle.answers));
  expect(measured).toEqual(measured.toSorted((a, b) => a - b));
  expect(measured.at(-1)).toBeGreaterThan(10 * measured[0]);
});

test('a puzzle whose moves break the rules is refused', () => {
  expect(startOfPuzzle({ variant: 'yukon', seed: '1', moves: ['KD-F'] })).toBeUndefined();
});

test.each(VARIANT_IDS.filter(cutsOf))('the first deal of %s is graded Easy', async (variant) => {
  const start = dealPosition({ variant, seed: String(firstDeals[variant][0]) });
  const solver = await loadSolver(start.variant);
  const listed = solver.provedDeals?.[variant]?.easy.includes(firstDeals[variant][0]);
  expect(listed ?? gradeOf(solver, start) === 'easy').toBe(true);
});

test('the end of a wrong try is put as strongly as it is proved', () => {
  const [open, dead] = [
    dealPosition({ variant: 'yukon', seed: '4' }),
    dealPosition({ variant: 'canfield', seed: '3' }),
  ];
  expect(describePlayout({ line: [], end: open, stuck: false })).toBe('Hint finds no way forward.');
  expect(describePlayout({ line: [], end: open, stuck: true })).toBe('Cards can only be shuffled to and fro.');
  expect(describePlayout({ line: [{}, {}], end: dead, stuck: true })).toBe('That was 2 more moves. No card can move.');
});
