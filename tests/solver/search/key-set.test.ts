import { expect, test } from 'vitest';
import { mersenneTwister } from '../../../src/engine/mersenne-twister';
import { KeySet } from '../../../src/solver/search/key-set';

test('it agrees with a Set as it grows, on zero and negative words too', () => {
  const random = mersenneTwister([7]);
  const keys = Array.from({ length: 30_000 }, () => [(random() % 101) - 50, ((random() % 101) - 50) << 20]);
  const [set, model] = [new KeySet(), new Set()];
  const wereNew = keys.map((key) => model.size < model.add(String(key)).size);
  expect(model).toContain('0,0');
  expect(keys.map((key) => set.add(...key))).toEqual(wereNew);
  expect(set.size).toBe(model.size);
});
