import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMove } from '../../../src/engine/notation';
import { positionToJson } from '../../../src/engine/position-json';
import { legalMoves, safeMoves } from '../../../src/engine/rules';
import { YukonBoard } from '../../../src/solver/yukon/board';
import { Disorder } from '../../../src/solver/yukon/disorder';
import { GREEDY_BOTH_WAYS } from '../../../src/solver/yukon/heuristic';
import { listMoves, MOST_MOVES, safeMove } from '../../../src/solver/yukon/moves';
import { FOUNDATION, NO_MOVE, unpackMove } from '../../../src/solver/yukon/packed-move';
import { packCard } from '../../../src/solver/yukon/tables';
import { SEEDED } from '../../fixtures/random-games';
import { YUKON_IDS, yukonGames } from './bound';
import { latePositions } from './late-positions';

const GAMES = { ...SEEDED, numRuns: 140 };

function expectEngineMoves(board, position) {
  const moves = new Uint16Array(MOST_MOVES);
  const listed = [...moves.subarray(0, listMoves(board, moves))].map(unpackMove);
  const [, ...otherEmpties] = position.piles.flatMap(({ id, kind, up }) => (kind === 'column' && !up[0] ? [id] : []));
  const legal = legalMoves(position).filter(({ to }) => !otherEmpties.includes(to));
  expect(listed.map(formatMove).sort()).toEqual(legal.map(formatMove).sort());

  const safe = safeMove(board);
  if (safe === NO_MOVE) expect(safeMoves(position)).toEqual([]);
  else expect(safeMoves(position)).toContainEqual(unpackMove(safe));
}

const pack = (board, { card, to }) => board.moveOf(packCard(card), to === 'F' ? FOUNDATION : to - 1);

function make(board, move) {
  const packed = pack(board, move);
  board.make(packed);
  return packed;
}

test("the moves equal the engine's all through random games, and again on the way back", () => {
  fc.assert(
    fc.property(yukonGames, ({ moves, positions }) => {
      const board = new YukonBoard(positions[0]);
      const made = moves.map((move, index) => {
        expectEngineMoves(board, positions[index]);
        return make(board, move);
      });
      for (let index = made.length - 1; index >= 0; index--) {
        board.unmake(made[index]);
        expectEngineMoves(board, positions[index]);
      }
      expect([board.hash.low, board.hash.high, board.hash.misfits]).toEqual([0, 0, 0]);
    }),
    GAMES,
  );
});

test.each(YUKON_IDS)("the moves equal the engine's in late %s positions, with their empty columns", (variant) => {
  for (const position of latePositions(variant, 100)) expectEngineMoves(new YukonBoard(position), position);
});

test('positions have the same hash exactly when they differ at most in the order of their columns', () => {
  fc.assert(
    fc.property(yukonGames, ({ moves, positions }) => {
      const board = new YukonBoard(positions[0]);
      const hashes = moves.map((move) => {
        make(board, move);
        return `${board.hash.low} ${board.hash.high}`;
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
      disorder.measure();
      for (const move of moves) {
        const foreseen = disorder.after(pack(board, move));
        make(board, move);
        disorder.measure();
        expect(disorder.total).toBe(foreseen);
      }
    }),
    GAMES,
  );
});
