import { expect, test } from 'vitest';
import { GRADES } from '../../../src/engine/advice';
import { isWon } from '../../../src/engine/position';
import { solver } from '../../../src/solver/forty-thieves';
import { FortyThievesBoard } from '../../../src/solver/forty-thieves/board';
import { listMoves } from '../../../src/solver/forty-thieves/moves';
import { Key } from '../../../src/solver/search/key';
import { solve } from '../../../src/solver/solve';
import { reached } from '../../fixtures/load';
import { auditVerdicts } from '../support/audits';
import { dice } from '../support/dice';
import { keyOf } from '../support/exhaustive';
import { latePositions, play, wander } from '../support/lines';
import { expectEngineMoves } from '../support/packed-moves';

const VARIANT = 'forty-thieves';
const deal = (seed) => reached({ variant: VARIANT, seed: String(seed) });
const late = [...latePositions(solver, VARIANT, { count: 12, movesLeft: 260, strays: 10, perDeal: 6, nodes: 5000 })];

test('the board keeps to the moves of the engine, and its key tells positions apart', () => {
  const { pick } = dice(1);
  for (const start of [deal(1), ...late]) {
    const board = new FortyThievesBoard(start);
    const positionsByKey = new Map();
    for (let made = 0, position = start; made < 40; made++) {
      const choice = pick(expectEngineMoves(board, listMoves, position));
      if (!choice) break;
      board.make(choice.move);
      position = choice.next;
      const key = new Key();
      board.writeKey(key);
      const name = `${key.low} ${key.high}`;
      expect(positionsByKey.get(name) ?? keyOf(position)).toBe(keyOf(position));
      positionsByKey.set(name, keyOf(position));
    }
  }
});

test('verdicts agree with an unpruned search', () => {
  const random = dice(2);
  const careless = Array.from({ length: 12 }, (_, seed) => wander(deal(seed), 100 + seed, random));
  const { winnable, lost } = auditVerdicts(solver, [...late, ...careless], { limit: 300, nodes: 8000 });
  expect(Math.min(winnable, lost)).toBeGreaterThan(5);
});

test.each(GRADES)('the deals listed as %s can be won', (grade) => {
  const seeds = solver.provedDeals[VARIANT][grade];
  expect(seeds.length).toBeGreaterThanOrEqual(150);
  for (const start of [seeds[0], seeds.at(-1)].map(deal)) {
    expect(isWon(play(start, solve(solver, start, { nodes: solver.nodesPerDeal }).line))).toBe(true);
  }
});
