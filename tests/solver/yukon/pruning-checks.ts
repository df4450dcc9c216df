import { expect, test } from 'vitest';
import { KING } from '../../../src/engine/card';
import { applyMove } from '../../../src/engine/rules';
import { YukonBoard } from '../../../src/solver/yukon/board';
import { DeadEndTest } from '../../../src/solver/yukon/dead-end-test';
import { safeMove } from '../../../src/solver/yukon/moves';
import { NO_MOVE, unpackMove } from '../../../src/solver/yukon/packed-move';
import { relaxedSearch } from '../../../src/solver/yukon/relaxed/relaxed-game';
import { unmovedCardsOf } from '../../../src/solver/yukon/relaxed/unmoved';
import { bestFirst } from '../../../src/solver/yukon/search';
import { PLAIN } from '../../../src/solver/yukon/strategy';
import { solve } from './bound';
import { canBeWon, latePositions } from './late-positions';

const LIMIT = 2000;
const RANGES = [
  [1, KING],
  [8, 10],
  [9, 11],
  [10, 12],
  [10, 13],
  [12, 13],
];

/** Where cards build both ways few positions have a safe move, so this plays on towards the win until there is one. */
function afterFirstSafeMove(start) {
  let position = start;
  for (const move of solve(start, {}).line) {
    const safe = safeMove(new YukonBoard(position));
    if (safe !== NO_MOVE) return applyMove(position, unpackMove(safe));
    position = applyMove(position, move);
  }
  throw new Error('The last move of a win is always safe.');
}

export function testPrunings(variant, count) {
  const positions = [...latePositions(variant, count)];
  const truths = positions.map((position) => canBeWon(position, LIMIT));
  const winnable = positions.filter((_, index) => truths[index] === true);
  const lost = positions.filter((_, index) => truths[index] === false);

  test('the dead-end test passes every winnable one, and stops some lost ones', () => {
    const passes = (position) => new DeadEndTest(new YukonBoard(position)).run();
    expect(winnable.filter((position) => !passes(position))).toEqual([]);
    expect(lost.filter((position) => !passes(position)).length).toBeGreaterThan(5);
  });

  test('a safe move keeps every win', () => {
    const afterwards = winnable.map(afterFirstSafeMove);
    const verdicts = afterwards.map((position) => canBeWon(position, LIMIT));
    expect(verdicts).not.toContain(false);
    expect(verdicts.filter(Boolean).length).toBeGreaterThan(5);
  });

  test.each(RANGES)('the relaxed game of ranks %i to %i wins every winnable one, and loses some', (...ranks) => {
    const isLost = (position) =>
      relaxedSearch(unmovedCardsOf(new YukonBoard(position)), ranks).run(Infinity) === 'exhausted';
    expect(winnable.filter(isLost)).toEqual([]);
    expect(lost.filter(isLost).length).toBeGreaterThan(5);
  });

  test('the long search and the whole solver agree on every one', () => {
    const verdictsOf = (position) => {
      const status = bestFirst(new YukonBoard(position), PLAIN).run(Infinity);
      return [{ found: 'winnable', exhausted: 'lost' }[status], solve(position, {}).verdict];
    };
    expect(new Set(winnable.flatMap(verdictsOf))).toEqual(new Set(['winnable']));
    expect(new Set(lost.flatMap(verdictsOf))).toEqual(new Set(['lost']));
  });
}
