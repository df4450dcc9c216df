import { mersenneTwister } from '../../engine/mersenne-twister';
import type { KnownPosition } from '../../engine/position';
import { NO_FACE, packFace } from '../search/face';
import { WholeRunsBoard } from '../whole-runs/board';
import { isDeadEnd } from './dead-end-test';

const GUESSES = 24;
const MOST_SHUFFLES = 600;

/**
 * A board with guesses at its unknown cards: shuffles of the unseen ones that are no dead end as it first stands.
 * The dice are seeded, so a position always gives the same.
 */
export class GuessingBoard extends WholeRunsBoard {
  private readonly guesses: Uint8Array[] = [];
  private shuffles = 0;

  constructor(position: KnownPosition) {
    super(position);
    const shown = new Set(position.piles.flatMap(({ up }) => up));
    const unseen = Uint8Array.from(position.variant.deck.filter((card) => !shown.has(card)).map(packFace));
    const dice = mersenneTwister([GUESSES]);
    const most = this.unknown.length > 1 ? MOST_SHUFFLES : 1;
    for (; this.shuffles < most && this.guesses.length < GUESSES; this.shuffles++) {
      for (let at = unseen.length - 1; at > 0; at--) {
        const other = dice() % (at + 1);
        [unseen[at], unseen[other]] = [unseen[other]!, unseen[at]!];
      }
      if (this.isOpenWith(unseen)) this.guesses.push(unseen.slice());
    }
    this.forget();
  }

  /** The share of shuffles that were no dead end at first. */
  get firstShare(): number {
    return this.guesses.length / this.shuffles;
  }

  /** The share of the guesses that are still no dead end. */
  shareKept(): number {
    let kept = 0;
    for (const guess of this.guesses) if (this.isOpenWith(guess)) kept++;
    this.forget();
    return kept / Math.max(this.guesses.length, 1);
  }

  private isOpenWith(guess: Uint8Array): boolean {
    const { unknown, faces } = this;
    for (let at = 0; at < unknown.length; at++) faces[unknown[at]!] = guess[at]!;
    return !isDeadEnd(this);
  }

  private forget(): void {
    for (const card of this.unknown) this.faces[card] = NO_FACE;
  }
}
