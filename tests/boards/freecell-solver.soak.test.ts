import { execFileSync, spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { readBoard } from '../../src/boards/read-board';
import { replay, splitMoves } from '../../src/engine/notation';
import { isWon } from '../../src/engine/position';
import { dealPosition, variantOf } from '../../src/variants';
import { unwrap } from '../fixtures/load';

// Debian's freecell-solver-bin, which .ci/run installs.
const isInstalled = !spawnSync('fc-solve', ['--version']).error;
const print = (command, args, input) => execFileSync(command, args, { input, encoding: 'utf8', stdio: 'pipe' });
const read = (text) => unwrap(readBoard(text, variantOf('freecell')));

const numbers = (first, count) => Array.from({ length: count }, (_, at) => first + at);
const DEALS = [
  ...numbers(1, 200),
  ...[2 ** 31 - 10, 2 ** 32 - 10, 2 ** 33 - 20].flatMap((first) => numbers(first, 20)),
];

test.runIf(isInstalled || process.env.CI).each(DEALS)('what Freecell Solver prints of deal %i is read', (number) => {
  const board = print('make-microsoft-freecell-board', ['-t', String(number)]);
  const start = dealPosition({ variant: 'freecell', seed: `ms${number}` });
  expect(read(board)).toEqual(start);

  const solve = (...flags) => print('fc-solve', [...flags, '-l', 'lg'], board);
  const [, solution] = /-=-\n([\s\S]*)This game is solveable/.exec(solve('-m', '-snx'));
  const positions = [start, ...unwrap(replay(start, splitMoves(solution))).map(({ position }) => position)];
  expect(isWon(positions.at(-1))).toBe(true);

  if (number % 8 !== 5) return;
  for (const flags of [['-p', '-t'], ['-p'], []]) {
    const boards = solve('-sam', ...flags)
      .split(/^=+$/m)
      .slice(0, -1);
    expect(boards.map(read)).toEqual(positions);
  }
});
