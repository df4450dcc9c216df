import { expect, test } from 'vitest';
import { formatMove } from '../../src/engine/notation';
import { isWon } from '../../src/engine/position';
import { positionToJson } from '../../src/engine/position-json';
import { applyMove, legalMoves, safeMoves } from '../../src/engine/rules';
import { dealPosition } from '../../src/variants';
import { positionFromJson } from '../../src/variants/from-json';
import { after, loadFixture, reached } from '../fixtures/load';

const written = (moves) => moves.map(formatMove).sort();

const countPaths = (position, depth) =>
  depth === 0
    ? 1
    : legalMoves(position).reduce((sum, move) => sum + countPaths(applyMove(position, move), depth - 1), 0);

test.each(loadFixture('deals'))('$variant deal $seed is laid out as in PySolFC', (line) => {
  expect(positionToJson(dealPosition(line)).columns).toEqual(line.columns);
});

test.each([...loadFixture('legal-moves'), ...loadFixture('more-games')])(
  '$variant deal $seed has the reference position and moves',
  ({ seed, moves, legal, paths3, ...json }) => {
    const position = reached({ variant: json.variant, seed, moves });
    expect(positionToJson(position)).toEqual(json);
    expect(written(legalMoves(position))).toEqual([...legal].sort());
    expect(written(legalMoves(positionFromJson(json)))).toEqual([...legal].sort());
    expect(positionToJson(positionFromJson(json))).toEqual(json);
    if (paths3 !== undefined) expect(countPaths(position, 3)).toBe(paths3);
  },
);

test.each(loadFixture('auto-move-traps'))('$losing in $variant is legal but not safe', (trap) => {
  const position = positionFromJson(trap);
  expect(written(legalMoves(position))).toContain(trap.losing);
  expect(written(safeMoves(position))).not.toContain(trap.losing);
  expect(isWon(after(position, trap.line))).toBe(true);
});
