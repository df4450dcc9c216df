import type { Features } from '../../solver/player/features';

// Samples lie end to end in one array, which is quick to post between threads. Each is this header, then its features.
const [COUNT, PRIOR, WIN, PROGRESS, HEADER] = [0, 1, 2, 3, 4];

/** How a game ends, or is expected to: each from 0 to 1. */
export interface Result {
  readonly win: number;
  readonly progress: number;
}

/** A board's features, and the result that the network should have given for them. */
export type Sample = Float32Array;

export function sampleOf({ count, prior, indexes, amounts }: Features): Sample {
  const sample = new Float32Array(HEADER + 2 * count);
  sample[COUNT] = count;
  sample[PRIOR] = prior;
  sample.set(indexes.subarray(0, count), HEADER);
  sample.set(amounts.subarray(0, count), HEADER + count);
  return sample;
}

export function setTarget(sample: Sample, { win, progress }: Result): void {
  sample[WIN] = win;
  sample[PROGRESS] = progress;
}

/** Fills in the features, and returns the target. */
export function readSample(sample: Sample, features: Features): Result {
  const count = sample[COUNT]!;
  features.count = count;
  features.prior = sample[PRIOR]!;
  for (let at = 0; at < count; at++) {
    features.indexes[at] = sample[HEADER + at]!;
    features.amounts[at] = sample[HEADER + count + at]!;
  }
  return { win: sample[WIN]!, progress: sample[PROGRESS]! };
}

export function joinSamples(samples: readonly Sample[]): Float32Array {
  const joined = new Float32Array(samples.reduce((length, sample) => length + sample.length, 0));
  let at = 0;
  for (const sample of samples) {
    joined.set(sample, at);
    at += sample.length;
  }
  return joined;
}

export function* splitSamples(joined: Float32Array): Generator<Sample> {
  for (let at = 0; at < joined.length; at += HEADER + 2 * joined[at + COUNT]!) {
    yield joined.subarray(at, at + HEADER + 2 * joined[at + COUNT]!);
  }
}
