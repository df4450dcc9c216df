const SIZE = 624;
const SHIFT = 397;

/** MT19937 (Matsumoto and Nishimura), seeded by its array initialiser. Returns a source of 32-bit words. */
export function mersenneTwister(key: readonly number[]): () => number {
  const state = seedState(key);
  const at = (index: number): number => state[index % SIZE] ?? 0;
  let index = 0;

  return () => {
    const joined = (at(index) & 0x80000000) | (at(index + 1) & 0x7fffffff);
    let word = at(index + SHIFT) ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    state[index] = word;
    index = (index + 1) % SIZE;

    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return (word ^ (word >>> 18)) >>> 0;
  };
}

function seedState(key: readonly number[]): Uint32Array {
  const state = new Uint32Array(SIZE);
  const at = (index: number): number => state[index] ?? 0;
  const scrambled = (index: number, factor: number): number => Math.imul(at(index) ^ (at(index) >>> 30), factor);

  state[0] = 19650218;
  for (let i = 1; i < SIZE; i++) state[i] = scrambled(i - 1, 1812433253) + i;

  let index = 1;
  const mix = (factor: number, addend: number): void => {
    state[index] = (at(index) ^ scrambled(index - 1, factor)) + addend;
    if (++index < SIZE) return;
    state[0] = at(SIZE - 1);
    index = 1;
  };
  for (let i = 0; i < SIZE; i++) mix(1664525, (key[i % key.length] ?? 0) + (i % key.length));
  for (let i = 1; i < SIZE; i++) mix(1566083941, -index);
  state[0] = 0x80000000;
  return state;
}
