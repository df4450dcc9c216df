import { describe, expect, test } from 'vitest';
import { mersenneTwister } from '../../../src/engine/mersenne-twister';
import { DRAW } from '../../../src/engine/move';
import { hideUnknown } from '../../../src/engine/position';
import { applyMoves } from '../../../src/engine/rules';
import { advise, adviseInSlices, assess, bestPlan } from '../../../src/solver/advise';
import { loadSolver } from '../../../src/solver/load';
import { calibrated } from '../../../src/solver/player/calibration';
import { packWeights, unpackWeights, WIDTH } from '../../../src/solver/player/network';
import { chanceOf, logOddsOf } from '../../../src/solver/player/odds';
import { Planner } from '../../../src/solver/player/planner';
import { fitCalibration } from '../../../src/tools/training/calibrate';
import { atOnce } from '../../../src/util/slices';
import { dealPosition, VARIANTS, variantOf } from '../../../src/variants';

test.each([-6, -1, 0, 0.5, 4])('the chance for log odds of %d is the logistic function, and goes back', (logOdds) => {
  expect(chanceOf(logOdds)).toBeCloseTo(1 / (1 + Math.exp(-logOdds)), 3);
  expect(logOddsOf(chanceOf(logOdds))).toBeCloseTo(logOdds, 6);
});

test('no player uses arithmetic on which devices differ', () => {
  const sources = import.meta.glob('../../../src/solver/{player/*,*/player,*/features,*/prior,*/tactics}.ts', {
    eager: true,
    query: '?raw',
    import: 'default',
  });
  const uses = ([, text]) => /Math\.(exp|log|pow|random|tanh|cbrt|hypot)\w*\(/.test(text);
  expect(Object.keys(sources).length).toBeGreaterThan(20);
  expect(
    Object.entries(sources)
      .filter(uses)
      .map(([file]) => file),
  ).toEqual([]);
});

test('packed weights come back nearly as they were, and exactly after that; a new feature weighs nothing', () => {
  const weights = Float32Array.from({ length: 3 * WIDTH }, (_, at) => (at - 20) / 31);
  const unpacked = unpackWeights(packWeights(weights), 2);
  for (const [at, weight] of weights.entries()) expect(Math.abs(unpacked[at] - weight)).toBeLessThan(0.016);
  expect([...unpacked.slice(3 * WIDTH)]).toEqual(Array(WIDTH).fill(0));
  expect(unpackWeights(packWeights(unpacked), 2)).toEqual(unpacked);
});

test('calibration finds that a player wins more than its values say', () => {
  const dice = mersenneTwister([1]);
  const games = Array.from({ length: 600 }, (_, at) => {
    const value = (at % 7) - 4;
    return { terms: [[1, value, 0, 0]], won: dice() / 2 ** 32 < chanceOf(value + 1.5) };
  });
  expect(calibrated([1, -1.5, 0, 0], fitCalibration(games))).toBeCloseTo(0.5, 1);
});

test.each(VARIANTS.filter(({ family }) => family !== 'freecell'))(
  'the weights for $id fit its features, and it is calibrated',
  async (variant) => {
    const { player } = await loadSolver(variant);
    const { weights, calibrations } = player.learningOf(variant);
    expect(atob(weights)).toHaveLength((player.tacticsOf(variant).space.size + 2) * WIDTH);
    expect(calibrations[variant.id]).toHaveLength(4);
  },
);

describe.each(['yukon', 'klondike-3', 'spider-2', 'scorpion', 'forty-thieves'])('%s', async (id) => {
  const variant = variantOf(id);
  const solver = await loadSolver(variant);
  const start = dealPosition({ variant: id, seed: '5' });
  const known = hideUnknown(start);

  test('advice is the same from a player that has been asked before, or was broken off, as from a new one', () => {
    const next = hideUnknown(applyMoves(start, bestPlan(solver, known)));
    adviseInSlices(solver, next).next();
    const fresh = { player: new Planner(solver.player.tacticsOf, solver.player.learningOf) };
    expect(advise(solver, next)).toEqual(advise(fresh, next));
  });

  test('the chance is no certainty, and the hint costs none of it', () => {
    const { plans, chance } = advise(solver, known);
    expect(chance > 0 && chance < 1).toBe(true);
    expect(assess(solver, known, plans[0][0])).toEqual({ plan: plans[0], stuck: false, chance, after: chance });
  });

  test('a deal always has the same ease, and deals differ', () => {
    const easeOf = (seed) => atOnce(solver.player.ease(dealPosition({ variant: id, seed })));
    expect(easeOf('5')).toBe(easeOf('5'));
    expect(easeOf('5')).not.toBe(easeOf('6'));
  });
});

test('dealing on a table that has good moves lowers the chance', async () => {
  const known = hideUnknown(dealPosition({ variant: 'spider-2', seed: '5' }));
  const { chance, after } = assess(await loadSolver(known.variant), known, DRAW);
  expect(after).toBeLessThan(chance);
});
