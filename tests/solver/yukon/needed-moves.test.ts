import { expect, test } from 'vitest';
import { hideUnknown } from '../../../src/engine/position';
import { showsCard } from '../../../src/engine/progress';
import { applyMoves, isLegal } from '../../../src/engine/rules';
import { Evaluator } from '../../../src/solver/player/evaluator';
import { lookAhead } from '../../../src/solver/player/look-ahead';
import { Network, unpackWeights } from '../../../src/solver/player/network';
import { spellPath } from '../../../src/solver/search/paths';
import { neededMoves } from '../../../src/solver/yukon/needed-moves';
import { tacticsOf } from '../../../src/solver/yukon/tactics';
import { dealPosition, variantOf } from '../../../src/variants';

test('a way to a turn-up is still legal, and still turns a card, without the moves that can wait', () => {
  const tactics = tacticsOf(variantOf('yukon'));
  const evaluator = new Evaluator(tactics, new Network(unpackWeights('', tactics.space.size)));
  let shortened = 0;
  for (const seed of ['1', '2', '3', '4', '5', '6']) {
    const start = hideUnknown(dealPosition({ variant: 'yukon', seed }));
    const board = tactics.boardOf(start);
    for (const { path } of lookAhead(evaluator, board, tactics.effort, 20)) {
      const plan = spellPath(board, start, neededMoves(board, path));
      expect(plan.filter((move, at) => !isLegal(applyMoves(start, plan.slice(0, at)), move))).toEqual([]);
      expect(showsCard(start, applyMoves(start, plan))).toBe(true);
      if (plan.length < path.length) shortened++;
    }
  }
  expect(shortened).toBeGreaterThan(20);
});
