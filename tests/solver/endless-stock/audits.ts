import { describe, expect, test } from 'vitest';
import { hideUnknown } from '../../../src/engine/position';
import { positionToJson } from '../../../src/engine/position-json';
import { applyMove, foundationMoves, isSafe } from '../../../src/engine/rules';
import { listMoves } from '../../../src/solver/endless-stock/moves';
import { DepthFirst } from '../../../src/solver/search/depth-first';
import { dealPosition } from '../../../src/variants';
import { loadFixture } from '../../fixtures/load';
import { auditVerdicts } from '../support/audits';
import { canMakeProgress } from '../support/exhaustive';
import { checkedAdvice, followHints, HABITS } from '../support/follow-hints';
import { allowedMoves, endgames, GAMES } from './games';

const describePosition = (position) => JSON.stringify(positionToJson(position));

const UNPRUNED = {
  listMoves(board, moves) {
    const allowed = allowedMoves(board);
    moves.set(allowed);
    return allowed.length;
  },
};

/** The checks that take seeded samples. The soak tests run them on samples of a larger `scale`. */
export function describeAudits(scale) {
  describe.each(GAMES)('$variant', ({ variant, solver, Board }) => {
    const searchUnpruned = (position, nodes) => new DepthFirst(new Board(position), UNPRUNED).run(nodes);

    test('no deal that Solvitaire wins is called lost, and most are won', () => {
      const { winnable } = loadFixture('solvitaire').find((line) => line.variant === variant);
      const verdicts = winnable.map((seed) => {
        const search = solver.search(dealPosition({ variant, seed: String(seed) }));
        search.run(2000 * scale ** 2);
        return search.verdict;
      });
      expect(verdicts).not.toContain('lost');
      expect(verdicts.filter((verdict) => verdict === 'winnable').length).toBeGreaterThan(0.75 * winnable.length);
    });

    test("verdicts agree with a search of all the engine's moves", () => {
      const { winnable, lost, unknown } = auditVerdicts(solver, endgames(variant, 60 * scale, 22), { limit: 120 });
      expect(Math.min(winnable, lost)).toBeGreaterThanOrEqual(3 * scale);
      expect(unknown).toBe(0);
    });

    test('pruning loses no win of the board', () => {
      let lost = 0;
      for (const position of endgames(variant, 60 * scale, 32)) {
        if (new DepthFirst(new Board(position), { listMoves }).run(500) !== 'exhausted') continue;
        const status = searchUnpruned(position, 3000);
        expect(status, describePosition(position)).not.toBe('found');
        lost += Number(status === 'exhausted');
      }
      expect(lost).toBeGreaterThan(5 * scale);
    });

    test('a move that the rules call safe never loses, though others do', () => {
      const counts = { safeKept: 0, unsafeLost: 0 };
      for (const position of endgames(variant, 300 * scale, 22)) {
        const moves = foundationMoves(position);
        if (moves.length === 0 || searchUnpruned(position, 300) !== 'found') continue;
        for (const move of moves) {
          const status = searchUnpruned(applyMove(position, move), 1000);
          if (isSafe(position, move)) expect(status, describePosition(position)).not.toBe('exhausted');
          if (isSafe(position, move) && status === 'found') counts.safeKept++;
          if (status === 'exhausted') counts.unsafeLost++;
        }
      }
      expect(counts.safeKept).toBeGreaterThan(20 * scale);
      expect(counts.unsafeLost).toBeGreaterThanOrEqual(scale);
    });

    test('hints make progress, and say that it is stuck just when it is', () => {
      const counts = { stuck: 0, free: 0 };
      for (const position of endgames(variant, 40 * scale, 20)) {
        const { plans, stuck } = checkedAdvice(solver, position);
        const canProgress = canMakeProgress(hideUnknown(position), 500);
        if (canProgress !== undefined) expect([plans.length > 0, stuck]).toEqual([canProgress, !canProgress]);
        counts[stuck ? 'stuck' : 'free']++;
      }
      expect(Math.min(counts.stuck, counts.free)).toBeGreaterThan(0);
    });

    test.each(Object.entries(HABITS))('hints never circle, and end in a win or a proof: %s', (_, habit) => {
      const deals = Array.from({ length: scale - 1 }, (_, at) => dealPosition({ variant, seed: `${at + 1}` }));
      for (const start of [...deals, ...endgames(variant, 4 * scale, 28)]) {
        const { won, end } = followHints(solver, start, habit);
        expect(won || checkedAdvice(solver, end).stuck).toBe(true);
      }
    });
  });
}
