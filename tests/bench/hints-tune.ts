// Learns the weights of Yukon's hints by natural policy gradient. See docs/solvers/yukon.md.

import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { randomSeed } from '../../src/engine/deal';
import { countUnknown, hideFaceDown } from '../../src/engine/position';
import { applyMove } from '../../src/engine/rules';
import { bestPlan } from '../../src/solver/advise';
import { YukonBoard } from '../../src/solver/yukon/board';
import { DeadEndTest } from '../../src/solver/yukon/dead-end-test';
import { weigh, weightsOf } from '../../src/solver/yukon/hints/judge';
import { plans } from '../../src/solver/yukon/hints/plans';
import { findRoute } from '../../src/solver/yukon/hints/route';
import { measure, TRAITS } from '../../src/solver/yukon/hints/traits';
import { dealPosition } from '../../src/variants';
import { YUKON } from '../../src/variants/yukon/rules';

const FILE = 'src/solver/yukon/hints/weights.json';
/** Win rates are reported on the deals up to this one, so tuning never plays them. */
const LAST_REPORTED_DEAL = 10_000;
const STAGES = 22;
/** How much of a choice's credit comes from what followed it, rather than from the next forecast. */
const HINDSIGHT = 0.8;
const SHRINK = 0.98;
/** Hints could circle if moves were free. */
const LEAST_MOVE_COST = 0.3;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '2000' },
    rounds: { type: 'string', default: '10' },
    rate: { type: 'string', default: '10' },
  },
});
const [games, rounds, rate] = [values.games, values.rounds, values.rate].map(Number);

for (const variant of positionals.length > 0 ? positionals : YUKON.map(({ id }) => id)) save(variant, tune(variant));

function tune(variant) {
  let weights = weightsOf(variant);
  const forecaster = new Float64Array(TRAITS.length + STAGES);
  const history = [];
  for (let round = 1; round <= rounds; round++) {
    const played = Array.from({ length: games }, () => play(variant, weights));
    const share = played.filter(({ won }) => won).length / games;
    console.log(`${variant}, round ${round}: ${(100 * share).toFixed(1)}% won with noisy choices`);
    for (let pass = 0; pass < (round === 1 ? 6 : 1); pass++) refit(forecaster, played);

    const gains = regress(advantages(forecaster, played), games / 10);
    const stride = rate / Math.sqrt(Math.max(share * (1 - share), 0.02));
    weights = weights.map((weight, index) => SHRINK * weight + stride * gains[index]);
    weights[TRAITS.indexOf('moves')] = Math.min(weights[TRAITS.indexOf('moves')], -LEAST_MOVE_COST);
    history.push(weights);
  }
  // Each round is noisy, so the later ones are averaged.
  const settled = history.slice(rounds >> 1);
  return blend(settled, Array(settled.length).fill(1));
}

/** Plays a fresh deal, picking turn-ups at random with odds that grow with their scores. */
function play(variant, weights) {
  let position = dealPosition({ variant, seed: String(LAST_REPORTED_DEAL + Number(randomSeed())) });
  const choices = [];
  while (countUnknown(position) > 0) {
    const visible = hideFaceDown(position);
    const options = [];
    // The best of scores with Gumbel noise is a draw from their softmax.
    const judge = (board, moves) => {
      const traits = measure(board, moves).slice();
      const score = weigh(traits, weights);
      options.push({ traits, score, noisy: score - Math.log(-Math.log(Math.random())) });
      return options.at(-1).noisy;
    };
    const test = new DeadEndTest(new YukonBoard(visible));
    test.run();
    const plan = test.mayTurnUp && bestPlan({ plans: (known) => plans(known, judge) }, visible);
    if (!plan) return { choices, won: 0 };
    if (options.length > 0) choices.push(describeChoice(options, countUnknown(position)));
    position = plan.reduce(applyMove, position);
  }
  return { choices, won: findRoute(hideFaceDown(position), 300).isImpossible ? 0 : 1 };
}

/** The situation is the average option and the stage of the game; the deviation is how the pick differed from that. */
function describeChoice(options, faceDown) {
  const pick = options.reduce((best, option) => (option.noisy > best.noisy ? option : best));
  const mean = blend(
    options.map(({ traits }) => traits),
    options.map(({ score }) => Math.exp(score - pick.score)),
  );
  const situation = new Float64Array(TRAITS.length + STAGES);
  situation.set(mean);
  situation[TRAITS.length + faceDown] = 1;
  return { situation, deviation: pick.traits.map((value, index) => value - mean[index]) };
}

function blend(vectors, odds) {
  const total = odds.reduce((sum, value) => sum + value);
  const mean = new Float64Array(vectors[0].length);
  vectors.forEach((vector, at) => {
    for (let index = 0; index < mean.length; index++) mean[index] += (vector[index] * odds[at]) / total;
  });
  return mean;
}

function forecast(forecaster, situation) {
  return 1 / (1 + Math.exp(-weigh(situation, forecaster)));
}

/** One Newton step of a logistic forecast of the win. It only takes luck out of the comparison. */
function refit(forecaster, played) {
  const samples = played.flatMap(({ choices, won }) =>
    choices.map(({ situation }) => {
      const chance = forecast(forecaster, situation);
      const weight = Math.max(chance * (1 - chance), 0.01);
      return { inputs: situation, output: (won - chance) / weight, weight };
    }),
  );
  regress(samples, 3).forEach((change, index) => {
    forecaster[index] += change;
  });
}

/** Pairs each deviation with how much better than forecast the game then went. */
function advantages(forecaster, played) {
  return played.flatMap(({ choices, won }) => {
    let outcome = won;
    return choices.toReversed().map(({ situation, deviation }) => {
      const chance = forecast(forecaster, situation);
      const output = outcome - chance;
      outcome = chance + HINDSIGHT * output;
      return { inputs: deviation, output, weight: 1 };
    });
  });
}

/** Weighted ridge regression, by Gauss-Jordan elimination of the normal equations. */
function regress(samples, ridge) {
  const size = samples[0].inputs.length;
  const rows = Array.from({ length: size }, (_, index) => new Float64Array(size + 1).fill(ridge, index, index + 1));
  for (const { inputs, output, weight } of samples) {
    for (let i = 0; i < size; i++) {
      const [row, scaled] = [rows[i], weight * inputs[i]];
      if (scaled === 0) continue;
      for (let j = 0; j < size; j++) row[j] += scaled * inputs[j];
      row[size] += scaled * output;
    }
  }
  rows.forEach((pivot, i) => {
    for (const row of rows.filter((other) => other !== pivot)) {
      const factor = row[i] / pivot[i];
      for (let j = 0; j <= size; j++) row[j] -= factor * pivot[j];
    }
  });
  return rows.map((row, i) => row[size] / row[i]);
}

function save(variant, weights) {
  const all = JSON.parse(readFileSync(FILE, 'utf8'));
  all[variant] = Object.fromEntries(TRAITS.map((name, index) => [name, Number(weights[index].toFixed(2))]));
  writeFileSync(FILE, `${JSON.stringify(all, null, 2)}\n`);
}
