import type { PackedMove } from './board';
import { BucketQueue } from './bucket-queue';
import { IntList } from './int-list';

/** Positions that wait to be searched, by score. Most never are, so each is only its parent's slot and a move. */
export class Candidates {
  /** Of the one last taken. */
  parent = 0;
  move: PackedMove = 0;
  private readonly parents = new IntList();
  private readonly moves = new IntList();
  private readonly queue = new BucketQueue();
  /** Places in those lists that can be used again. */
  private readonly spare = new IntList();

  get size(): number {
    return this.queue.size;
  }

  get bytes(): number {
    return this.parents.bytes + this.moves.bytes + this.queue.bytes + this.spare.bytes;
  }

  add(parent: number, move: PackedMove, score: number): void {
    const { parents, moves, spare } = this;
    if (spare.length === 0) {
      moves.push(move);
      spare.push(parents.push(parent));
    }
    const place = spare.pop();
    parents.set(place, parent);
    moves.set(place, move);
    this.queue.push(place, score);
  }

  /** Sets `parent` and `move` to the best, and removes it. False if there is none. */
  take(): boolean {
    if (this.size === 0) return false;
    const place = this.queue.pop();
    this.parent = this.parents.get(place);
    this.move = this.moves.get(place);
    this.spare.push(place);
    return true;
  }

  clear(): void {
    while (this.take());
  }
}
