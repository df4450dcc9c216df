import { expect, test } from 'vitest';
import puzzles from '../../assets/puzzles.json';
import { formatMove } from '../../src/engine/notation';
import { startOfPuzzle } from '../../src/game/learn/puzzle';
import { loadSolver } from '../../src/solver/load';
import { winningMoves } from '../../src/tools/fair-puzzle';

test('the solver gives the answers of every puzzle', async () => {
  for (const puzzle of puzzles) {
    const position = startOfPuzzle(puzzle);
    const answers = winningMoves(await loadSolver(position.variant), position, 200_000);
    expect(answers?.map(formatMove), `${puzzle.variant} ${puzzle.seed}`).toEqual(puzzle.answers);
  }
});
