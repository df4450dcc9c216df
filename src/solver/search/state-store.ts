import type { Searchable } from './board';

const PAGE_BITS = 7;
const PAGE_MASK = (1 << PAGE_BITS) - 1;

/** Numbered copies of one board's state. It grows a page at a time, so nothing is ever copied twice. */
export class StateStore {
  private readonly words: Int32Array;
  private readonly pages: Int32Array[] = [];

  constructor({ state }: Searchable) {
    this.words = new Int32Array(state.buffer);
  }

  get bytes(): number {
    return (this.pages.length << PAGE_BITS) * this.words.byteLength;
  }

  /** A slot is one that was used before, or the next. */
  save(slot: number): void {
    const { words, pages } = this;
    if (slot >> PAGE_BITS === pages.length) pages.push(new Int32Array(words.length << PAGE_BITS));
    const page = pages[slot >> PAGE_BITS]!;
    const start = (slot & PAGE_MASK) * words.length;
    for (let at = 0; at < words.length; at++) page[start + at] = words[at]!;
  }

  load(slot: number): void {
    const { words } = this;
    const page = this.pages[slot >> PAGE_BITS]!;
    const start = (slot & PAGE_MASK) * words.length;
    for (let at = 0; at < words.length; at++) words[at] = page[start + at]!;
  }
}
