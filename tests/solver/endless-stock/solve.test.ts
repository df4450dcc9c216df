import { describe, expect, test } from 'vitest';
import { cardOf, DECK, rankAbove } from '../../../src/engine/card';
import { isWon } from '../../../src/engine/position';
import { winsByHints } from '../../../src/solver/advise';
import { solver as canfield } from '../../../src/solver/canfield';
import { CanfieldBoard } from '../../../src/solver/canfield/board';
import { listMoves } from '../../../src/solver/endless-stock/moves';
import { replay } from '../../../src/solver/endless-stock/replay';
import { KlondikeBoard } from '../../../src/solver/klondike/board';
import { RelaxedGame } from '../../../src/solver/klondike/relaxed';
import { DepthFirst } from '../../../src/solver/search/depth-first';
import { shorten } from '../../../src/solver/search/shorten';
import { solve } from '../../../src/solver/solve';
import { dealPosition } from '../../../src/variants';
import { positionFromJson } from '../../../src/variants/from-json';
import { dice } from '../support/dice';
import { checkedAdvice } from '../support/follow-hints';
import { play, wander } from '../support/lines';
import { allowedMoves, endgames, GAMES } from './games';

const deal = (variant, seed) => dealPosition({ variant, seed: String(seed) });
const firstDeals = (variant, count) => Array.from({ length: count }, (_, at) => deal(variant, at + 1));

describe.each(GAMES)('$variant', ({ variant, solver, Board }) => {
  test('lines win from the middle of a game, and of a pass through the stock', () => {
    const random = dice(1);
    const positions = firstDeals(variant, 20).map((start, at) => wander(start, 3 * at, random));
    const lines = positions.map((position) => [position, solve(solver, position, { nodes: 3000 }).line]);
    const found = lines.filter(([, line]) => line.length > 0);
    expect(found.length).toBeGreaterThan(5);
    for (const [position, line] of found) expect(isWon(play(position, line))).toBe(true);
  });

  test('shortening keeps the win in fewer moves', () => {
    const start = deal(variant, 1);
    const board = new Board(start);
    const search = new DepthFirst(board, { listMoves });
    expect(search.run(50_000)).toBe('found');
    const line = board.spellAll(shorten(board, replay, search.path), start);
    expect(isWon(play(start, line))).toBe(true);
    expect(line.length).toBeLessThan(board.spellAll(search.path, start).length);
  });

  test('hints win some deals and lose others, and have alternatives', () => {
    const deals = firstDeals(variant, 8);
    const results = new Set();
    for (const start of deals) if (results.add(winsByHints(solver, start)).size === 2) break;
    expect(results.size).toBe(2);
    expect(deals.some((start) => checkedAdvice(solver, start).plans.length > 1)).toBe(true);
  });
});

test.each(['klondike', 'klondike-3'])('the relaxed game of %s is lost only where the real one is', (variant) => {
  const positions = [...endgames(variant, 120, 30), ...firstDeals(variant, 40)];
  const lost = positions.filter((position) => new RelaxedGame(new KlondikeBoard(position)).refutes(2000));
  const statuses = lost.map((position) => new DepthFirst(new KlondikeBoard(position), { listMoves }).run(5000));
  expect(statuses).not.toContain('found');
  expect(statuses.filter((status) => status === 'exhausted').length).toBeGreaterThan(10);
});

test('a Canfield run of 26 cards is never put on its own end', () => {
  const run = Array.from({ length: 26 }, (_, at) => cardOf(rankAbove(5, 26 - at), at % 2 === 0 ? 'C' : 'H'));
  const [columns, reserve] = [
    ['9S', '9D', 'JD'],
    ['2S', '3D', 'JS'],
  ];
  const stock = DECK.filter((card) => ![...run, ...columns, ...reserve, 'AS'].includes(card));
  const position = positionFromJson({
    variant: 'canfield',
    base: 1,
    foundations: { C: 0, S: 1, H: 0, D: 0 },
    columns: [{ up: run }, ...columns.map((card) => ({ up: [card] }))],
    reserve,
    stock,
  });
  const board = new CanfieldBoard(position);
  expect(allowedMoves(board).filter((move) => board.spell(move, position).length === 0)).not.toEqual([]);
  const { verdict, line } = solve(canfield, position, { nodes: 5000 });
  expect(isWon(play(position, line))).toBe(verdict === 'winnable');
  expect(checkedAdvice(canfield, position).stuck).toBe(false);
});
