import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMove } from '../../../src/engine/notation';
import { hideUnknown } from '../../../src/engine/position';
import { positionToJson } from '../../../src/engine/position-json';
import { applyMove, legalMoves, safeMoves } from '../../../src/engine/rules';
import { Features } from '../../../src/solver/player/features';
import { MOST_MOVES } from '../../../src/solver/search/board';
import { YukonBoard } from '../../../src/solver/yukon/board';
import { Disorder } from '../../../src/solver/yukon/disorder';
import { describe } from '../../../src/solver/yukon/features';
import { listMoves, safeMove } from '../../../src/solver/yukon/moves';
import { FOUNDATION, NO_MOVE, unpackMove } from '../../../src/solver/yukon/packed-move';
import { GREEDY_BOTH_WAYS } from '../../../src/solver/yukon/strategy';
import { packCard } from '../../../src/solver/yukon/tables';
import { SEEDED } from '../../fixtures/random-games';
import { YUKON_IDS, yukonGames } from './bound';
import { keyOf, latePositions } from './late-positions';

const GAMES = { ...SEEDED, numRuns: 70 };

function expectEngineMoves(board, position) {
  const moves = new Int32Array(MOST_MOVES);
  const listed = [...moves.subarray(0, listMoves(board, moves))].map(unpackMove);
  const [, ...otherEmpties] = position.piles.flatMap(({ id, kind, up }) => (kind === 'column' && !up[0] ? [id] : []));
  const legal = legalMoves(position).filter(({ to }) => !otherEmpties.includes(to));
  expect(listed.map(formatMove).sort()).toEqual(legal.map(formatMove).sort());

  const safe = safeMove(board);
  if (safe === NO_MOVE) expect(safeMoves(position)).toEqual([]);
  else expect(safeMoves(position)).toContainEqual(unpackMove(safe));
}

const pack = (board, { card, to }) => board.moveOf(packCard(card), to === 'F' ? FOUNDATION : to - 1);

const make = (board, move) => board.make(pack(board, move));

test("the moves equal the engine's all through random games", () => {
  fc.assert(
    fc.property(yukonGames, ({ moves, positions }) => {
      const board = new YukonBoard(positions[0]);
      moves.forEach((move, index) => {
        make(board, move);
        expectEngineMoves(board, positions[index + 1]);
      });
    }),
    GAMES,
  );
});

test.each(YUKON_IDS)("the moves equal the engine's in late %s positions, with their empty columns", (variant) => {
  for (const position of latePositions(variant, 100)) expectEngineMoves(new YukonBoard(position), position);
});

test('positions have the same key exactly when they differ at most in the order of their columns', () => {
  fc.assert(
    fc.property(yukonGames, ({ moves, positions }) => {
      const board = new YukonBoard(positions[0]);
      const hashes = moves.map((move) => {
        make(board, move);
        return keyOf(board);
      });
      const layouts = positions.slice(1).map((position) =>
        positionToJson(position)
          .columns.map(({ down, up }) => `${down}/${up}`)
          .sort()
          .join(' '),
      );
      expect(hashes.map((hash) => hashes.indexOf(hash))).toEqual(layouts.map((layout) => layouts.indexOf(layout)));
    }),
    GAMES,
  );
});

test('the disorder that is foreseen for a move is the one measured after it', () => {
  fc.assert(
    fc.property(yukonGames, ({ moves, positions }) => {
      const board = new YukonBoard(positions[0]);
      const disorder = new Disorder(board, GREEDY_BOTH_WAYS);
      for (const move of moves) {
        const foreseen = disorder.measure() + disorder.changeBy(pack(board, move));
        make(board, move);
        expect(disorder.measure()).toBe(foreseen);
      }
    }),
    GAMES,
  );
});

test('a board is valued alike whether a move was made on it, or it was built from the position after', () => {
  const featuresOf = (board) => {
    const features = new Features();
    describe(board, features);
    return [features.prior, ...features.indexes.subarray(0, features.count)];
  };
  fc.assert(
    fc.property(yukonGames, ({ moves, positions }) => {
      moves.slice(0, 12).forEach((move, index) => {
        const known = hideUnknown(positions[index]);
        const board = new YukonBoard(known);
        make(board, move);
        expect(featuresOf(board)).toEqual(featuresOf(new YukonBoard(applyMove(known, move))));
      });
    }),
    GAMES,
  );
});
