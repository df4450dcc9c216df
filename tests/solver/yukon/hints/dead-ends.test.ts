import { expect, test } from 'vitest';
import { mersenneTwister } from '../../../../src/engine/mersenne-twister';
import { hideFaceDown } from '../../../../src/engine/position';
import { positionToJson } from '../../../../src/engine/position-json';
import { applyMove, legalMoves } from '../../../../src/engine/rules';
import { loadFixture, reached } from '../../../fixtures/load';
import { advise, YUKON_IDS } from '../bound';
import { isProgress } from './follow';

const MOST_POSITIONS = 400;

/** Tries every sequence of legal moves with the engine alone. Nothing, if there are too many to try. */
function canProgress(start) {
  const keyOf = ({ piles }) => String(piles.map(({ down, up }) => `${down.length}${up.join('')}`).sort());
  const seen = new Map([[keyOf(start), start]]);
  for (const position of seen.values()) {
    if (seen.size > MOST_POSITIONS) return undefined;
    for (const move of legalMoves(position)) {
      const next = applyMove(position, move);
      if (isProgress(start, next)) return true;
      if (!seen.has(keyOf(next))) seen.set(keyOf(next), next);
    }
  }
  return false;
}

/** Some positions of a game of random moves that `canProgress` can judge, up to the first dead end. */
function* blunder(start, dice) {
  let position = start;
  for (let turn = 0; turn < 100; turn++) {
    const legal = legalMoves(position);
    if (turn % 5 === 4 || legal.length === 0) {
      const isOpen = canProgress(position);
      if (isOpen !== undefined) yield { position, isOpen };
      if (isOpen === false) return;
    }
    position = applyMove(position, legal[dice() % legal.length]);
  }
}

test.each(loadFixture('dead-ends'))('$variant $seed is recognised: $kind', (deadEnd) => {
  expect(advise(hideFaceDown(reached(deadEnd)))).toEqual({ plans: [], stuck: true });
});

test.each(YUKON_IDS)('in %s, stuck is said exactly when an exhaustive search finds no progress', (variant) => {
  const dice = mersenneTwister([4]);
  const checked = { stuck: 0, open: 0 };
  for (let seed = 40_001; checked.stuck < 10; seed++) {
    for (const { position, isOpen } of blunder(reached({ variant, seed: String(seed) }), dice)) {
      expect(advise(hideFaceDown(position)).stuck, JSON.stringify(positionToJson(position))).toBe(!isOpen);
      checked[isOpen ? 'open' : 'stuck']++;
    }
    expect(seed, 'too few dead ends were met').toBeLessThan(40_500);
  }
  expect(checked.open).toBeGreaterThan(10);
});
