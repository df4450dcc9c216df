import type { Features } from './features';

/** The units of the one hidden layer. */
export const WIDTH = 16;
/** A unit's slope below zero. */
export const LEAK = 0.125;
/** Weights come in rows of `WIDTH`: one for each output, and then one for each feature. */
export const [WIN_ROW, PROGRESS_ROW, FEATURE_ROWS] = [0, WIDTH, 2 * WIDTH];

const PRIOR_IN_PROGRESS = 0.5;
const WIN_IN_VALUE = 0.6;
/** A stored byte is the signed root of a weight in these units. Sums of such weights are exact, in any order. */
const UNIT = 1 / 4096;
const MOST_ROOT = 127;

/** Corrects a family's rough guess. It gives the log odds of a win, and of the share of the game that will be done. */
export class Network {
  win = 0;
  /** Where wins are rare, this still has something to learn from. */
  progress = 0;
  readonly units = new Float64Array(WIDTH);

  constructor(readonly weights: Float32Array) {}

  /** Sets the outputs, and returns the value: the blend of them that plans are ranked by. */
  evaluate(features: Features, trust = 1): number {
    const { weights, units } = this;
    this.sumEight(features, 0);
    this.sumEight(features, 8);
    let win = 0;
    let progress = 0;
    for (let unit = 0; unit < WIDTH; unit++) {
      if (units[unit]! < 0) units[unit]! *= LEAK;
      win += units[unit]! * weights[WIN_ROW + unit]!;
      progress += units[unit]! * weights[PROGRESS_ROW + unit]!;
    }
    const { prior } = features;
    this.win = prior + win;
    this.progress = prior * PRIOR_IN_PROGRESS + progress;
    return blend(prior, prior * PRIOR_IN_PROGRESS) + trust * blend(win, progress);
  }

  /** Most of a hint's time goes here. Eight sums fit in registers. */
  private sumEight({ count, indexes, amounts }: Features, first: number): void {
    const { weights, units } = this;
    // biome-ignore format: one line
    let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
    for (let at = 0; at < count; at++) {
      const row = (FEATURE_ROWS + indexes[at]! * WIDTH + first) & 0xffffff;
      const amount = amounts[at]!;
      a += amount * weights[row]!;
      b += amount * weights[row + 1]!;
      c += amount * weights[row + 2]!;
      d += amount * weights[row + 3]!;
      e += amount * weights[row + 4]!;
      f += amount * weights[row + 5]!;
      g += amount * weights[row + 6]!;
      h += amount * weights[row + 7]!;
    }
    units[first] = a;
    units[first + 1] = b;
    units[first + 2] = c;
    units[first + 3] = d;
    units[first + 4] = e;
    units[first + 5] = f;
    units[first + 6] = g;
    units[first + 7] = h;
  }
}

function blend(win: number, progress: number): number {
  return WIN_IN_VALUE * win + (1 - WIN_IN_VALUE) * progress;
}

/** A byte for each weight, in base 64. */
export function packWeights(weights: Float32Array): string {
  const byteOf = (weight: number): number =>
    (Math.sign(weight) * Math.min(Math.round(Math.sqrt(Math.abs(weight) / UNIT)), MOST_ROOT)) & 0xff;
  return btoa(Array.from(weights, (weight) => String.fromCharCode(byteOf(weight))).join(''));
}

/** Features that were added since the weights were packed weigh nothing. */
export function unpackWeights(packed: string, featureCount: number): Float32Array {
  const bytes = atob(packed);
  return new Float32Array(FEATURE_ROWS + featureCount * WIDTH).map((_, at) => {
    const root = (bytes.charCodeAt(at) << 24) >> 24;
    return root * Math.abs(root) * UNIT;
  });
}
