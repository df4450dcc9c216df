import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { finishingLine } from '../../src/engine/finish';
import { DRAW } from '../../src/engine/move';
import { formatMove, formatMoves, splitMoves } from '../../src/engine/notation';
import { hideFaceDown, hideUnknown, isWon } from '../../src/engine/position';
import { positionToJson } from '../../src/engine/position-json';
import { gainOf, goRoundStock, hasMoves } from '../../src/engine/progress';
import { applyMove, faultOf, legalMoves } from '../../src/engine/rules';
import { dealPosition, VARIANTS } from '../../src/variants';
import { positionFromJson } from '../../src/variants/from-json';
import { describeFault } from '../../src/words/faults';
import { after, loadFixture, reached } from '../fixtures/load';
import { randomGamesOf, SEEDED } from '../fixtures/random-games';

const PLACES = ['F', 'S', 'W', 'R', ...'ABCD123456789', '10', '11'];

describe.each(VARIANTS)('$id', (variant) => {
  const holds = (check) => fc.assert(fc.property(randomGamesOf([variant.id]), check), { ...SEEDED, numRuns: 4 });

  test('every position holds each card once, and no column ends face down', () =>
    holds(({ positions }) => {
      for (const { piles } of positions) {
        expect(String(piles.flatMap(({ down, up }) => [...down, ...up]).sort())).toBe(String([...variant.deck].sort()));
        expect(piles.filter(({ kind, down, up }) => kind !== 'stock' && down[0] && !up[0])).toEqual([]);
      }
    }));

  test('notation and JSON round-trip', () =>
    holds(({ deal, moves, positions }) => {
      expect(after(dealPosition(deal), splitMoves(formatMoves(moves))).piles).toEqual(positions.at(-1).piles);
      const json = positionToJson(positions.at(-1));
      expect(positionToJson(positionFromJson(json))).toEqual(json);
    }));

  test('which moves are legal does not depend on the face-down cards', () =>
    holds(({ positions }) => {
      expect(legalMoves(hideFaceDown(positions.at(-1)))).toEqual(legalMoves(positions.at(-1)));
    }));

  test('the progress that a move makes can be told without the unknown cards', () =>
    holds(({ moves, positions }) => {
      moves.forEach((move, index) => {
        const known = hideUnknown(positions[index]);
        expect(gainOf(known, applyMove(known, move))).toBe(gainOf(positions[index], positions[index + 1]));
      });
    }));
});

test.each([...loadFixture('legal-moves'), ...loadFixture('more-games')].filter((_, index) => index % 4 === 0))(
  'in $variant deal $seed, every move that PySolFC does not list is refused with a sentence',
  (line) => {
    const position = reached(line);
    const tried = position.piles.flatMap(({ id, down, up }) =>
      [...down, ...up].flatMap((card) => PLACES.map((to) => ({ card, from: id, to }))),
    );
    const faults = [...tried, DRAW].map((move) => [formatMove(move), faultOf(position, move)]);
    expect(faults.flatMap(([move, fault]) => (fault ? [] : move)).sort()).toEqual([...line.legal].sort());
    expect(faults.filter(([, fault]) => fault && !/^\S.*\.$/.test(describeFault(fault)))).toEqual([]);
  },
);

describe('the stock', () => {
  const klondike = (stock, waste) =>
    positionFromJson({
      variant: 'klondike-3',
      columns: [{ down: ['2C'], up: ['9S'] }],
      foundations: { C: 0, S: 0, H: 0, D: 0 },
      stock,
      waste,
    });

  test('is gone round once, from the middle of a pass too', () => {
    const tops = [...goRoundStock(klondike(['5C', '6C', '7C', '8C'], ['4C']))].map(({ position }) =>
      positionToJson(position).waste.at(-1),
    );
    expect(tops).toEqual(['6C', '5C', undefined, '7C']);
  });

  test('is a move only if drawing brings up a card that plays', () => {
    expect(hasMoves(klondike(['8H', '5C', '6C'], []))).toBe(true);
    expect(hasMoves(klondike(['5C', '8H', '6C'], []))).toBe(false);
  });
});

describe('Auto-finish', () => {
  const columns = (...ups) => ups.map((up) => ({ down: [], up: up.split(' ').filter(Boolean) }));
  const nearly = { C: 13, S: 13, H: 10, D: 13 };
  const lineOf = (json) => {
    const position = positionFromJson(json);
    const line = finishingLine(position)?.map(formatMove);
    if (line) expect(isWon(after(position, line))).toBe(true);
    return line?.join(' ');
  };

  test('draws from an endless stock, and parks a card where draw three would pass one by', () => {
    const stock = ['KH', 'JH', 'QH'];
    expect(lineOf({ variant: 'klondike', columns: [], foundations: nearly, stock })).toBe('S S JH-F QH-F S KH-F');
    expect(lineOf({ variant: 'klondike-3', columns: [], foundations: nearly, stock })).toBe('S KH-1 JH-F QH-F KH-F');
  });

  test('does not look into a stock that the player cannot know', () => {
    const foundations = { C: [13, 13], S: [13, 13], H: [13, 11], D: [13, 13] };
    const forty = { variant: 'forty-thieves', columns: [], foundations };
    expect(lineOf({ ...forty, stock: ['KH', 'QH'] })).toBeUndefined();
    expect(lineOf({ ...forty, waste: ['KH', 'QH'] })).toBe('QHW-F KHW-F');
  });

  test('joins the last runs', () => {
    const ups = columns('KS QS JS TS', '5S 4S 3S 2S AS', '9S 8S 7S 6S');
    const line = lineOf({ variant: 'spider-1', columns: ups, foundations: { C: 0, S: 91, H: 0, D: 0 } });
    expect(line).toBe('5S2-3 9S3-1');
  });
});
