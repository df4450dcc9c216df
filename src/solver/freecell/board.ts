import { DECK, SUITS } from '../../engine/card';
import { mersenneTwister } from '../../engine/mersenne-twister';
import type { Move } from '../../engine/move';
import type { AnyPosition } from '../../engine/position';
import { type Board, newState, type PackedMove } from '../search/board';
import { FACE_LIMIT, NO_FACE, type PackedFace, packFace, RANK_STEP, rankOfFace, suitOfFace } from '../search/face';
import type { Key } from '../search/key';
import { CELL, cardOfMove, FIRST_FACE, GROUND, HOME, type Host, hostOfMove } from './packed-move';
import { Speller } from './speller';

// Where each table starts in the state. The hash comes first.
const EXPOSED = 8;
const UNDER = EXPOSED + 8;
const OVER = UNDER + FACE_LIMIT;
const NEEDED = OVER + FACE_LIMIT + RANK_STEP;
const FREE = NEEDED + SUITS.length;
const STATE_BYTES = FREE + HOME + 1;

/** Two for each card on each host. */
const RANDOM_WORDS = Int32Array.from({ length: 2 * FACE_LIMIT ** 2 }, mersenneTwister([FACE_LIMIT]));

/**
 * A position as what each card lies on. Columns and cells have no order here, so positions that differ only in that
 * are one and the same, and are searched alike. Safe cards go up within the move that frees them.
 */
export class FreeCellBoard implements Board {
  readonly state = newState(STATE_BYTES);
  /** By face. */
  readonly under = this.state.subarray(UNDER, OVER);
  /** By face: the card that lies on it, or `NO_FACE`. It is `HOME` for a card that is up, and past the last face. */
  readonly over = this.state.subarray(OVER, NEEDED);
  /** By suit: the face that its foundation needs. */
  readonly needed = this.state.subarray(NEEDED, FREE);
  /** By `GROUND`, `CELL` and `HOME`: the places that are still free. */
  readonly free = this.state.subarray(FREE);
  private readonly hash = new Int32Array(this.state.buffer, 0, 2);
  /** A bit for each face, which saves looking through them all. */
  private readonly exposed = new Int32Array(this.state.buffer, EXPOSED, 2);

  constructor({ piles }: AnyPosition) {
    const { needed, free } = this;
    free[HOME] = DECK.length;
    this.over.fill(HOME, FACE_LIMIT);
    needed.set(SUITS.map((_, suit) => FIRST_FACE + suit));
    for (const { kind, up } of piles) {
      let host = kind === 'column' ? GROUND : kind === 'cell' ? CELL : HOME;
      if (host !== HOME) free[host]!++;
      for (const card of up.map(packFace)) {
        this.toggleExposed(card);
        this.put(card, host);
        if (host !== HOME) host = card;
      }
    }
  }

  isWon(): boolean {
    return this.free[HOME] === 0;
  }

  /** Whether a card is at the end of a column, or in a cell. */
  isExposed(card: PackedFace): boolean {
    return this.over[card] === NO_FACE;
  }

  /** Lists the exposed cards, the lowest first, and returns how many. */
  listExposed(cards: Uint8Array): number {
    let count = 0;
    for (let word = 0; word < 2; word++) {
      for (let bits = this.exposed[word]!; bits !== 0; bits &= bits - 1) {
        cards[count++] = 32 * word + 31 - Math.clz32(bits & -bits);
      }
    }
    return count;
  }

  /** Whether a card is at the end of a column. */
  canHost(card: PackedFace): boolean {
    return this.isExposed(card) && this.under[card] !== CELL;
  }

  /** A card that the rules' `isSafe` would send up, or `NO_FACE`. Taking cards off the table never leaves less room. */
  safeCard(): PackedFace {
    const { needed } = this;
    for (let suit = 0; suit < SUITS.length; suit++) {
      const card = needed[suit]!;
      if (!this.isExposed(card)) continue;
      const otherColourLag = rankOfFace(card) - rankOfFace(Math.min(needed[suit ^ 2]!, needed[suit ^ 3]!));
      const twinLag = rankOfFace(card) - rankOfFace(needed[suit ^ 1]!);
      if (otherColourLag <= 0 || (otherColourLag === 1 && twinLag <= 2)) return card;
    }
    return NO_FACE;
  }

  make(move: PackedMove): void {
    this.carry(cardOfMove(move), hostOfMove(move));
    for (let card = this.safeCard(); card !== NO_FACE; card = this.safeCard()) this.carry(card, HOME);
  }

  writeKey(key: Key): void {
    key.low = this.hash[0]!;
    key.high = this.hash[1]!;
  }

  spell(move: PackedMove, position: AnyPosition): Move[] {
    return this.spellAll([move], position);
  }

  /** A whole path as the engine's moves. Keeping track of the piles here is far quicker than asking the engine. */
  spellAll(path: readonly PackedMove[], position: AnyPosition): Move[] {
    const start = this.state.slice();
    const speller = new Speller(position);
    const play = (card: PackedFace, host: Host): void => {
      speller.add(card, host);
      this.carry(card, host);
    };
    for (const move of path) {
      play(cardOfMove(move), hostOfMove(move));
      for (let card = this.safeCard(); card !== NO_FACE; card = this.safeCard()) play(card, HOME);
    }
    this.state.set(start);
    return speller.moves;
  }

  private carry(card: PackedFace, host: Host): void {
    const left = this.under[card]!;
    if (left >= FIRST_FACE) this.cover(left, NO_FACE);
    else this.free[left]!++;
    this.toggleHash(card, left);
    this.put(card, host);
  }

  private put(card: PackedFace, host: Host): void {
    this.under[card] = host;
    if (host >= FIRST_FACE) this.cover(host, card);
    else this.free[host]!--;
    this.toggleHash(card, host);
    if (host !== HOME) return;
    this.cover(card, HOME);
    this.needed[suitOfFace(card)] = card + RANK_STEP;
  }

  private cover(host: PackedFace, card: PackedFace): void {
    this.over[host] = card;
    this.toggleExposed(host);
  }

  private toggleExposed(card: PackedFace): void {
    this.exposed[card >> 5]! ^= 1 << card;
  }

  private toggleHash(card: PackedFace, host: Host): void {
    const at = 2 * (card * FACE_LIMIT + host);
    this.hash[0]! ^= RANDOM_WORDS[at]!;
    this.hash[1]! ^= RANDOM_WORDS[at + 1]!;
  }
}
