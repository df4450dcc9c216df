import type { KnownPosition } from '../../engine/position';

const MOST_KEPT = 1000;

/** Tells apart the positions of one variant. */
export function keyOf({ piles }: KnownPosition): string {
  return piles.map(({ down, up }) => `${down.length}${down.join('')}:${up.join('')}`).join(' ');
}

/** Remembers the latest answers. The next hint, and a review, ask much the same again. */
export class Memo<Answer> extends Map<string, Answer> {
  keep(key: string, answer: Answer): Answer {
    if (this.size >= MOST_KEPT) this.delete(this.keys().next().value!);
    this.set(key, answer);
    return answer;
  }
}
