import { describe, expect, test } from 'vitest';
import { formatMove } from '../../../src/engine/notation';
import { WASTE } from '../../../src/engine/pile';
import { goRoundStock, wasteMoves } from '../../../src/engine/progress';
import { applyMove, cardMoves, foundationMoves, isSafe } from '../../../src/engine/rules';
import { dealPosition } from '../../../src/variants';
import { dice } from '../support/dice';
import { play, wander } from '../support/lines';
import { allowedMoves, endgames, GAMES } from './games';

const describeBoard = ({ places, openings, heights, depths, stock, hiddenCount }) =>
  [places, openings, heights, depths, stock.offset, hiddenCount].join('|');

describe.each(GAMES)('the board of $variant', ({ variant, Board }) => {
  const random = dice(3);
  const played = Array.from({ length: 40 }, (_, at) =>
    wander(dealPosition({ variant, seed: `${at}` }), 4 * at, random),
  );
  const positions = [...played, ...endgames(variant, 60, 24)];

  const after = (position, move) => {
    const board = new Board(position);
    board.make(move);
    return describeBoard(board);
  };

  test('has only moves that the engine can play, to the same position', () => {
    let count = 0;
    for (const position of positions) {
      const board = new Board(position);
      for (const move of allowedMoves(board)) {
        expect(describeBoard(new Board(play(position, board.spell(move, position))))).toBe(after(position, move));
        count++;
      }
    }
    expect(count).toBeGreaterThan(200);
  });

  test('calls safe what the engine does, and in Klondike nothing else', () => {
    const answers = new Set();
    for (const position of positions) {
      const board = new Board(position);
      for (const move of foundationMoves(position).filter(({ from }) => from !== WASTE)) {
        const isSafeThere = isSafe(position, move);
        if (isSafeThere || variant !== 'canfield')
          expect(board.isSafe(board.packAll([move.card])[0])).toBe(isSafeThere);
        answers.add(isSafeThere);
      }
    }
    expect(answers.size).toBe(2);
  });

  test("has each of the engine's moves, after any number of draws, unless it changes nothing", () => {
    for (const position of positions) {
      const board = new Board(position);
      const results = [describeBoard(board), ...allowedMoves(board).map((move) => after(position, move))];
      const ways = [
        ...cardMoves(position).map((move) => [position, move]),
        ...[...goRoundStock(position)].flatMap((drawn) =>
          wasteMoves(drawn.position).map((move) => [drawn.position, move]),
        ),
      ];
      for (const [from, move] of ways) {
        expect(results, formatMove(move)).toContain(describeBoard(new Board(applyMove(from, move))));
      }
    }
  });
});
