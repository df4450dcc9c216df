import { mersenneTwister } from '../../../src/engine/mersenne-twister';

/** Seeded: `below(n)` gives a whole number under `n`, and `pick(list)` one of its items. */
export function dice(seed) {
  const random = mersenneTwister([seed]);
  const below = (limit) => random() % limit;
  return { below, pick: (list) => list[below(list.length)] };
}
