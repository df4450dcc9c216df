import { expect, test } from 'vitest';
import { dealPosition } from '../../src/engine/deal';
import { formatMove } from '../../src/engine/notation';
import { isWon } from '../../src/engine/position';
import { applyMove, legalMoves } from '../../src/engine/rules';
import { safeMoves } from '../../src/engine/safety';
import { after, loadFixture, reached } from '../fixtures/load';

const countPaths = (position, depth) =>
  depth === 0
    ? 1
    : legalMoves(position).reduce((sum, move) => sum + countPaths(applyMove(position, move), depth - 1), 0);

test.each(loadFixture('deals'))('$variant deal $seed is laid out as in PySolFC', (line) => {
  expect(dealPosition(line).columns).toEqual(line.columns);
});

test.each(loadFixture('legal-moves'))('$variant deal $seed has the reference moves', (line) => {
  const position = reached(line);
  expect(position).toEqual({ variant: line.variant, columns: line.columns, foundations: line.foundations });
  expect(legalMoves(position).map(formatMove).sort()).toEqual([...line.legal].sort());
  expect(countPaths(position, 3)).toBe(line.paths3);
});

test.each(loadFixture('auto-move-traps'))('$losing in $variant is legal but not safe', (trap) => {
  expect(legalMoves(trap).map(formatMove)).toContain(trap.losing);
  expect(safeMoves(trap).map(formatMove)).not.toContain(trap.losing);
  expect(isWon(after(trap, trap.line))).toBe(true);
});
