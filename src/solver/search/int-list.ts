/** A list of 32-bit integers that doubles as it fills. */
export class IntList {
  length = 0;
  private items = new Int32Array(256);

  get bytes(): number {
    return this.items.byteLength;
  }

  get(index: number): number {
    return this.items[index]!;
  }

  set(index: number, item: number): void {
    this.items[index] = item;
  }

  /** Returns the item's index. */
  push(item: number): number {
    if (this.length === this.items.length) this.grow();
    this.items[this.length] = item;
    return this.length++;
  }

  /** Adds room for so many items, and returns the index of the first. */
  reserve(count: number): number {
    while (this.length + count > this.items.length) this.grow();
    this.length += count;
    return this.length - count;
  }

  extend(count: number, item: number): void {
    const first = this.reserve(count);
    this.items.fill(item, first, this.length);
  }

  pop(): number {
    return this.items[--this.length]!;
  }

  private grow(): void {
    const old = this.items;
    this.items = new Int32Array(old.length * 2);
    this.items.set(old);
  }
}
