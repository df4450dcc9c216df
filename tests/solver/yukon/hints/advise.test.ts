import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { finishingLine } from '../../../../src/engine/finish';
import { formatMove } from '../../../../src/engine/notation';
import { countUnknown, hideFaceDown, isWon } from '../../../../src/engine/position';
import { reached } from '../../../fixtures/load';
import { SEEDED } from '../../../fixtures/random-games';
import { advise, bestPlan, solve, winsByHints, YUKON_IDS, yukonGames } from '../bound';
import { followHints, HABITS, isProgress, play } from './follow';

const SEEDS = ['30001', '30002', '30003', '30004'];

/** Checks all that is promised of a position's advice, and returns it. */
function checkAdvice(position) {
  const advice = advise(hideFaceDown(position));
  for (const plan of advice.plans) expect(isProgress(position, play(position, plan))).toBe(true);
  const openings = advice.plans.map(([move]) => formatMove(move));
  expect(new Set(openings).size).toBe(openings.length);
  if (advice.stuck) expect(advice.plans).toEqual([]);
  return advice;
}

test('after any moves, plans are legal, end in progress and start differently', () => {
  fc.assert(
    fc.property(yukonGames, ({ positions }) => void checkAdvice(positions.at(-1))),
    SEEDED,
  );
});

test('a hint does not depend on the hints asked for before it', () => {
  fc.assert(
    fc.property(yukonGames, ({ positions }) => {
      const advice = advise(hideFaceDown(positions.at(-1)));
      advise(hideFaceDown(positions[0]));
      expect(advise(hideFaceDown(positions.at(-1)))).toEqual(advice);
    }),
    SEEDED,
  );
});

test('a plan stops at the first card that it turns up', () => {
  fc.assert(
    fc.property(yukonGames, ({ positions }) => {
      const position = positions.at(-1);
      for (const plan of advise(hideFaceDown(position)).plans) {
        expect(countUnknown(play(position, plan.slice(0, -1)))).toBe(countUnknown(position));
      }
    }),
    SEEDED,
  );
});

test('a fresh deal has next-best plans, and the best is the one that the hint player takes', () => {
  const position = reached({ variant: 'yukon', seed: '1' });
  const { plans } = checkAdvice(position);
  expect(plans.length).toBeGreaterThan(1);
  expect(bestPlan(hideFaceDown(position))).toEqual(plans[0]);
});

test('a won game has no hint, and is not stuck', () => {
  const start = reached({ variant: 'yukon', seed: '1' });
  const won = play(start, solve(start, { nodes: 1_000_000 }).line);
  expect(isWon(won)).toBe(true);
  expect(advise(hideFaceDown(won))).toEqual({ plans: [], stuck: false });
});

describe.each(YUKON_IDS)('%s', (variant) => {
  test('hints never go in circles, however they are followed', () => {
    for (const seed of SEEDS) {
      const answers = new Map();
      const askOnce = (position) => {
        const key = JSON.stringify(position.piles);
        if (!answers.has(key)) answers.set(key, { plans: [bestPlan(position)].filter(Boolean) });
        return answers.get(key);
      };
      for (const habit of Object.values(HABITS)) {
        const { won, positions } = followHints(reached({ variant, seed }), habit, askOnce);
        expect(won || askOnce(hideFaceDown(positions.at(-1))).plans.length === 0).toBe(true);
      }
    }
  });

  test('every plan of a whole game keeps its promises, and the hint player ends the same way', () => {
    for (const seed of SEEDS) {
      const start = reached({ variant, seed });
      const { won, positions } = followHints(start, HABITS['whole plan']);
      for (const position of positions) checkAdvice(position);
      expect(winsByHints(start)).toBe(won);
    }
  });
});

test('with every card face up the plans lead to the win, and there is a choice of them', () => {
  const { positions } = followHints(reached({ variant: 'roslin', seed: '30001' }), HABITS['whole plan']);
  const open = positions.at(-1);
  expect([countUnknown(open), finishingLine(open)]).toEqual([0, undefined]);
  const { plans } = checkAdvice(open);
  expect(plans.length).toBeGreaterThan(1);
  for (const plan of plans) expect(isWon(play(open, plan))).toBe(true);
});
