import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMove } from '../../../src/engine/notation';
import { countUnknown, hideFaceDown } from '../../../src/engine/position';
import { positionToJson } from '../../../src/engine/position-json';
import { applyMove, legalMoves } from '../../../src/engine/rules';
import { solver } from '../../../src/solver/yukon';
import { reached } from '../../fixtures/load';
import { SEEDED } from '../../fixtures/random-games';
import { dice } from '../support/dice';
import { canMakeProgress } from '../support/exhaustive';
import { checkedAdvice, followHints, HABITS } from '../support/follow-hints';
import { play } from '../support/lines';
import { advise, winsByHints, yukonGames } from './bound';

const MOST_POSITIONS = 400;

/** Checks all that is promised of a position's advice, and returns it. */
export function checkAdvice(position) {
  const advice = checkedAdvice(solver, position);
  const openings = advice.plans.map(([move]) => formatMove(move));
  expect(new Set(openings).size).toBe(openings.length);
  if (advice.stuck) expect(advice.plans).toEqual([]);
  for (const plan of advice.plans) expect(countUnknown(play(position, plan.slice(0, -1)))).toBe(countUnknown(position));
  return advice;
}

export function testRandomGames(numRuns) {
  test('after any moves, plans are legal, end in progress, start differently and ignore earlier hints', () => {
    fc.assert(
      fc.property(yukonGames, ({ positions }) => {
        const advice = checkAdvice(positions.at(-1));
        advise(hideFaceDown(positions[0]));
        expect(advise(hideFaceDown(positions.at(-1)))).toEqual(advice);
      }),
      { ...SEEDED, numRuns },
    );
  });
}

export function testWholeGames(variant, seeds) {
  const starts = seeds.map((seed) => reached({ variant, seed }));

  test.each(Object.keys(HABITS))('hints neither circle nor give up early when followed by: %s', (habit) => {
    for (const start of starts) {
      const { won, end } = followHints(solver, start, HABITS[habit]);
      if (!won) expect(canMakeProgress(end, MOST_POSITIONS), JSON.stringify(positionToJson(end))).not.toBe(true);
    }
  });

  test('every plan of a whole game keeps its promises, and the hint player ends the same way', () => {
    for (const start of starts) {
      const { won, positions } = followHints(solver, start, HABITS['whole plan']);
      for (const position of positions) checkAdvice(position);
      expect(winsByHints(start)).toBe(won);
    }
  });
}

/** Some positions of a game of random moves that an exhaustive search can judge, up to the first dead end. */
function* blunder(start, { pick }) {
  let position = start;
  for (let turn = 0; turn < 100; turn++) {
    const legal = legalMoves(position);
    if (turn % 5 === 4 || legal.length === 0) {
      const isOpen = canMakeProgress(position, MOST_POSITIONS);
      if (isOpen !== undefined) yield { position, isOpen };
      if (isOpen === false) return;
    }
    position = applyMove(position, pick(legal));
  }
}

export function testDeadEnds(variant, count) {
  test('stuck is said exactly when an exhaustive search finds no progress', () => {
    const random = dice(4);
    const checked = { stuck: 0, open: 0 };
    for (let seed = 40_001; checked.stuck < count; seed++) {
      for (const { position, isOpen } of blunder(reached({ variant, seed: String(seed) }), random)) {
        expect(advise(hideFaceDown(position)).stuck, JSON.stringify(positionToJson(position))).toBe(!isOpen);
        checked[isOpen ? 'open' : 'stuck']++;
      }
      expect(seed, 'too few dead ends were met').toBeLessThan(40_500);
    }
    expect(checked.open).toBeGreaterThan(count);
  });
}
