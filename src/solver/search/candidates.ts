import type { PackedMove } from './board';
import { IntList } from './int-list';

const WORST_SCORE = 0xffff;
const END = -1;
/** An entry is a parent, a move, and the entry that comes after it. */
const PARENT = 0;
const MOVE = 1;
const NEXT = 2;
const ENTRY_SIZE = 3;

/**
 * Positions that wait to be searched, in a bucket for each score. The lowest score is served first, and among equals
 * the newest. Most never are, so each is only its parent's slot and a move.
 */
export class Candidates {
  size = 0;
  /** Of the one last taken. */
  parent = 0;
  move: PackedMove = 0;
  /** For each score, the newest entry. */
  private readonly heads = new IntList();
  private readonly entries = new IntList();
  /** Entries that were served are chained from here, to be used again. */
  private free = END;
  private bestScore = WORST_SCORE;

  get bytes(): number {
    return this.heads.bytes + this.entries.bytes;
  }

  /** The score is rounded down, and held between 0 and `WORST_SCORE`. */
  add(parent: number, move: PackedMove, score: number): void {
    const { heads, entries } = this;
    const bucket = Math.max(0, Math.min(score | 0, WORST_SCORE));
    if (bucket >= heads.length) heads.extend(bucket + 1 - heads.length, END);
    let entry = this.free;
    if (entry === END) entry = entries.reserve(ENTRY_SIZE);
    else this.free = entries.get(entry + NEXT);
    entries.set(entry + PARENT, parent);
    entries.set(entry + MOVE, move);
    entries.set(entry + NEXT, heads.get(bucket));
    heads.set(bucket, entry);
    if (bucket < this.bestScore) this.bestScore = bucket;
    this.size++;
  }

  /** Sets `parent` and `move` to the best, and removes it. False if there is none. */
  take(): boolean {
    if (this.size === 0) return false;
    const { heads, entries } = this;
    while (heads.get(this.bestScore) === END) this.bestScore++;
    const entry = heads.get(this.bestScore);
    this.parent = entries.get(entry + PARENT);
    this.move = entries.get(entry + MOVE);
    heads.set(this.bestScore, entries.get(entry + NEXT));
    entries.set(entry + NEXT, this.free);
    this.free = entry;
    this.size--;
    return true;
  }

  clear(): void {
    while (this.take());
  }
}
