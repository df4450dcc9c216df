import { expect, test } from 'vitest';
import { Candidates } from '../../../src/solver/search/candidates';
import { Key } from '../../../src/solver/search/key';
import { dice } from '../support/dice';

test('candidates are served by lowest score, and among equals the newest', () => {
  const { below } = dice(1);
  const candidates = new Candidates();
  const model = [];
  for (let move = 0; move < 3000; move++) {
    const score = below(400);
    candidates.add(-move, move, score);
    model.unshift({ move, score });
    if (below(3) > 0) continue;
    const best = model.sort((a, b) => a.score - b.score).shift();
    expect([candidates.take(), candidates.parent + candidates.move, candidates.move]).toEqual([true, 0, best.move]);
  }
  expect(candidates.size).toBe(model.length);
  candidates.clear();
  expect(candidates.take()).toBe(false);
});

test('scores out of range are served first and last', () => {
  const candidates = new Candidates();
  for (const score of [1e9, 5.5, -20]) candidates.add(0, score, score);
  expect([1, 2, 3].map(() => candidates.take() && candidates.move)).toEqual([-20, 5, 1e9]);
});

function keyOf(...parts) {
  const key = new Key();
  for (const part of parts) {
    key.mixBytes(Uint8Array.from(part), 0, part.length);
    key.endPart();
  }
  return key;
}

test('a key ignores the order of its parts, and nothing else', () => {
  expect(keyOf([1, 2], [3])).toEqual(keyOf([3], [1, 2]));
  const others = [[[1, 2], [3]], [[2, 1], [3]], [[1], [2, 3]], [[1, 2, 3]], [[1, 2, 0], [3]], [[1, 2], [3], [3], [3]]];
  expect(new Set(others.map((parts) => keyOf(...parts).low)).size).toBe(others.length);
});

test('each word of a key clashes about as seldom as a random one', () => {
  const keys = Array.from({ length: 2 ** 16 }, (_, at) =>
    keyOf([at & 15, 0, 0, (at >> 4) & 15], [9, (at >> 8) & 15, at >> 12]),
  );
  // Half a clash is expected among so many.
  for (const word of ['low', 'high']) expect(keys.length - new Set(keys.map((key) => key[word])).size).toBeLessThan(5);
});
