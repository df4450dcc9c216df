export const ABSENT = -1;

// A slot is the two halves of a key, then the value plus one, so that a fresh array is empty.
const SLOT = 3;
const FIRST_CAPACITY = 1 << 10;

/** Spreads keys that differ in a few bits over the high bits of a word. The factor is 2^32 over the golden ratio. */
export function scramble(key: number): number {
  return Math.imul(key, 0x9e3779b1);
}

/** A map from 64-bit keys to whole numbers, with open addressing. */
export class HashIndex {
  size = 0;
  private capacity = FIRST_CAPACITY;
  private slots = new Int32Array(FIRST_CAPACITY * SLOT);

  get bytes(): number {
    return this.slots.byteLength;
  }

  /** The value, or `ABSENT`. */
  get(low: number, high: number): number {
    return this.slots[this.find(low, high) + 2]! - 1;
  }

  /** Notes a key that needs no value. False if it was there already. */
  add(low: number, high: number): boolean {
    if (this.get(low, high) !== ABSENT) return false;
    this.set(low, high, 0);
    return true;
  }

  set(low: number, high: number, value: number): void {
    const at = this.find(low, high);
    if (this.slots[at + 2] === 0) this.size++;
    this.write(at, low, high, value + 1);
    if (this.size * 4 > this.capacity * 3) this.grow();
  }

  private find(low: number, high: number): number {
    const { slots } = this;
    const mask = this.capacity - 1;
    for (let slot = scramble(low ^ scramble(high)) >>> Math.clz32(mask); ; slot = (slot + 1) & mask) {
      const at = slot * SLOT;
      if (slots[at + 2] === 0 || (slots[at] === low && slots[at + 1] === high)) return at;
    }
  }

  private write(at: number, low: number, high: number, stored: number): void {
    this.slots[at] = low;
    this.slots[at + 1] = high;
    this.slots[at + 2] = stored;
  }

  private grow(): void {
    const old = this.slots;
    this.capacity *= 2;
    this.slots = new Int32Array(this.capacity * SLOT);
    for (let at = 0; at < old.length; at += SLOT) {
      if (old[at + 2] !== 0) this.write(this.find(old[at]!, old[at + 1]!), old[at]!, old[at + 1]!, old[at + 2]!);
    }
  }
}
