const FIRST_CAPACITY = 1 << 10;

/** Spreads keys that differ in a few bits over the high bits of a word. The factor is 2^32 over the golden ratio. */
export function scramble(key: number): number {
  return Math.imul(key, 0x9e3779b1);
}

/** A set of 64-bit keys, each given as two words, with open addressing. */
export class KeySet {
  size = 0;
  /** Two words to a slot. Two zeros mark an empty one, so that key is kept apart. */
  private slots = new Int32Array(FIRST_CAPACITY * 2);
  private hasZero = false;

  get bytes(): number {
    return this.slots.byteLength;
  }

  /** False if the key was there already. */
  add(low: number, high: number): boolean {
    if ((low | high) === 0) {
      if (this.hasZero) return false;
      this.hasZero = true;
    } else if (!this.insert(low, high)) return false;
    if (++this.size > (this.slots.length / 2) * 0.75) this.grow();
    return true;
  }

  has(low: number, high: number): boolean {
    return (low | high) === 0 ? this.hasZero : this.isFull(this.slotOf(low, high));
  }

  private insert(low: number, high: number): boolean {
    const at = this.slotOf(low, high);
    if (this.isFull(at)) return false;
    this.slots[at] = low;
    this.slots[at + 1] = high;
    return true;
  }

  /** Where a key is, or else where it would go. */
  private slotOf(low: number, high: number): number {
    const { slots } = this;
    const mask = slots.length - 2;
    let at = (scramble(low ^ scramble(high)) >>> Math.clz32(mask)) & mask;
    while (this.isFull(at) && (slots[at] !== low || slots[at + 1] !== high)) at = (at + 2) & mask;
    return at;
  }

  private isFull(at: number): boolean {
    return (this.slots[at]! | this.slots[at + 1]!) !== 0;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    for (let at = 0; at < old.length; at += 2) if ((old[at]! | old[at + 1]!) !== 0) this.insert(old[at]!, old[at + 1]!);
  }
}
