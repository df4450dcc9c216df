import { IntList } from './int-list';

export const NO_NODE = -1;
const WORST_SCORE = 0xffff;
const END = -1;

/** Nodes waiting by score. The lowest score is served first, and among equals the newest. */
export class BucketQueue {
  size = 0;
  /** For each score, the newest entry. */
  private readonly heads = new IntList();
  /** An entry is two items: a node, then the entry that comes after it. */
  private readonly entries = new IntList();
  /** Entries that were served are chained from here, to be used again. */
  private free = END;
  private bestScore = WORST_SCORE;

  get bytes(): number {
    return this.heads.bytes + this.entries.bytes;
  }

  /** The score is rounded down, and held between 0 and `WORST_SCORE`. */
  push(node: number, score: number): void {
    const { heads, entries } = this;
    const bucket = Math.max(0, Math.min(score, WORST_SCORE)) | 0;
    while (heads.length <= bucket) heads.push(END);
    const entry = this.newEntry();
    entries.set(entry, node);
    entries.set(entry + 1, heads.get(bucket));
    heads.set(bucket, entry);
    if (bucket < this.bestScore) this.bestScore = bucket;
    this.size++;
  }

  /** The next node, or `NO_NODE`. */
  pop(): number {
    if (this.size === 0) return NO_NODE;
    const { heads, entries } = this;
    while (heads.get(this.bestScore) === END) this.bestScore++;
    const entry = heads.get(this.bestScore);
    heads.set(this.bestScore, entries.get(entry + 1));
    entries.set(entry + 1, this.free);
    this.free = entry;
    this.size--;
    return entries.get(entry);
  }

  private newEntry(): number {
    const { entries, free } = this;
    if (free === END) {
      entries.push(NO_NODE);
      return entries.push(END) - 1;
    }
    this.free = entries.get(free + 1);
    return free;
  }
}
