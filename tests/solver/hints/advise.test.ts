import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatMove } from '../../../src/engine/notation';
import { countFaceDown, hideFaceDown, isWon } from '../../../src/engine/position';
import { finishingLine } from '../../../src/engine/safety';
import { VARIANT_IDS } from '../../../src/engine/variants';
import { solve } from '../../../src/solver/solve';
import { advise, bestPlan } from '../../../src/solver/yukon/hints/advise';
import { winsByHints } from '../../../src/solver/yukon/hints/hint-player';
import { reached } from '../../fixtures/load';
import { randomGames, SEEDED } from '../../fixtures/random-games';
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

/** The same visible cards, with the face-down ones shifted along by some places. */
function swapFaceDown(position, shift) {
  const hidden = position.columns.flatMap(({ down }) => down);
  const swapped = (card) => hidden[(hidden.indexOf(card) + shift) % hidden.length];
  return { ...position, columns: position.columns.map(({ down, up }) => ({ down: down.map(swapped), up })) };
}

test('after any moves, plans are legal, end in progress and start differently', () => {
  fc.assert(
    fc.property(randomGames, ({ positions }) => void checkAdvice(positions.at(-1))),
    SEEDED,
  );
});

test('swapping the face-down cards cannot change a hint, nor can the hints asked for in between', () => {
  fc.assert(
    fc.property(randomGames, fc.integer({ min: 1, max: 20 }), ({ positions }, shift) => {
      const advice = advise(hideFaceDown(positions.at(-1)));
      advise(hideFaceDown(positions[0]));
      expect(advise(hideFaceDown(swapFaceDown(positions.at(-1), shift)))).toEqual(advice);
    }),
    SEEDED,
  );
});

test('a plan stops at the first card that it turns up', () => {
  fc.assert(
    fc.property(randomGames, ({ positions }) => {
      const position = positions.at(-1);
      for (const plan of advise(hideFaceDown(position)).plans) {
        expect(countFaceDown(play(position, plan.slice(0, -1)))).toBe(countFaceDown(position));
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

describe.each(VARIANT_IDS)('%s', (variant) => {
  test('hints never go in circles, however they are followed', () => {
    for (const seed of SEEDS) {
      const answers = new Map();
      const askOnce = (position) => {
        const key = JSON.stringify(position);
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
  expect([countFaceDown(open), finishingLine(open)]).toEqual([0, undefined]);
  const { plans } = checkAdvice(open);
  expect(plans.length).toBeGreaterThan(1);
  for (const plan of plans) expect(isWon(play(open, plan))).toBe(true);
});
