import { mersenneTwister } from '../../engine/mersenne-twister';
import { Features } from '../../solver/player/features';
import { FEATURE_ROWS, LEAK, Network, PROGRESS_ROW, WIDTH, WIN_ROW } from '../../solver/player/network';
import { chanceOf } from '../../solver/player/odds';
import { readSample, type Sample } from './samples';

const MOST_SAMPLES = 60_000;
/** For each new sample, so many of the recent ones are learned from. */
const REPLAYS = 4;
/** The output rows see every sample at full strength, so they take smaller steps. */
const OUTPUT_RATE = 0.2;
const WIN_UNITS = 10;
/** The average follows the weights over about so many steps. */
const AVERAGED_STEPS = 100_000;

/** Stochastic gradient descent on cross-entropy, from a replay buffer. Games are played by the weights' running average. */
export class Learner {
  private readonly network: Network;
  private readonly samples: Sample[] = [];
  private sampleCount = 0;
  private readonly dice: () => number;
  private readonly features = new Features();
  private readonly slopes = new Float64Array(WIDTH);

  constructor(
    private readonly average: Float32Array,
    seed: number,
  ) {
    this.dice = mersenneTwister([seed]);
    this.network = new Network(average.slice());
    if (average.every((weight) => weight === 0)) this.randomise();
  }

  learn(fresh: readonly Sample[], rate: number): void {
    const { samples, average } = this;
    for (const sample of fresh) samples[this.sampleCount++ % MOST_SAMPLES] = sample;
    const steps = REPLAYS * fresh.length;
    for (let step = 0; step < steps; step++) this.step(samples[this.dice() % samples.length]!, rate);
    const share = Math.min(steps / AVERAGED_STEPS, 1);
    const { weights } = this.network;
    for (let at = 0; at < average.length; at++) average[at]! += share * (weights[at]! - average[at]!);
  }

  /** Units must start unlike each other. They add next to nothing to the prior. */
  private randomise(): void {
    const { weights } = this.network;
    const noise = (size: number): number => size * (this.dice() / 2 ** 31 - 1);
    for (let at = FEATURE_ROWS; at < weights.length; at++) weights[at] = noise(0.004);
    for (let unit = 0; unit < WIDTH; unit++) {
      // A unit starts with one output. Where wins are rare, what progress learns would otherwise drag the other along.
      weights[(unit < WIN_UNITS ? WIN_ROW : PROGRESS_ROW) + unit] = (unit % 2 === 0 ? 0.3 : -0.3) + noise(0.1);
      weights[FEATURE_ROWS + unit] = 0.1 + noise(0.3);
    }
    this.average.set(weights);
  }

  private step(sample: Sample, rate: number): void {
    const { network, features, slopes } = this;
    const { weights, units } = network;
    const target = readSample(sample, features);
    network.evaluate(features);
    const win = rate * (target.win - chanceOf(network.win));
    const progress = rate * (target.progress - chanceOf(network.progress));
    for (let unit = 0; unit < WIDTH; unit++) {
      const slope = win * weights[WIN_ROW + unit]! + progress * weights[PROGRESS_ROW + unit]!;
      slopes[unit] = units[unit]! < 0 ? LEAK * slope : slope;
      weights[WIN_ROW + unit]! += OUTPUT_RATE * win * units[unit]!;
      weights[PROGRESS_ROW + unit]! += OUTPUT_RATE * progress * units[unit]!;
    }
    const { count, indexes, amounts } = features;
    for (let at = 0; at < count; at++) {
      const row = FEATURE_ROWS + indexes[at]! * WIDTH;
      const amount = amounts[at]!;
      for (let unit = 0; unit < WIDTH; unit++) weights[row + unit]! += amount * slopes[unit]!;
    }
  }
}
