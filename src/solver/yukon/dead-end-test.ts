import { KING, SUITS } from '../../engine/card';
import { COLUMN_COUNT } from '../../variants/yukon/rules';
import type { YukonBoard } from './board';
import { FOUNDATION } from './packed-move';
import { CARDS, GROUND, RANK, SUIT, UNKNOWN } from './tables';

/**
 * The dead-end test: which cards could ever be uncovered, if no card were ever covered again?
 * Real play can only do less, so a card that never comes clear proves a loss. Where the face-down cards are unknown,
 * it stops at them, and so bounds what can be done before the next one turns up.
 */
export class DeadEndTest {
  /** The sum of the rounds in which the cards came clear: a measure of how tangled the position is. */
  effort = 0;
  /** How many of the cards now in the columns might reach their foundations. */
  banked = 0;
  private round = 0;
  /** 1 for each card that might come to the top of a column, and for `GROUND` if a column might be empty. */
  private readonly clear = new Uint8Array(GROUND + 1);
  /** 1 for each card that might leave the place where it lies. */
  private readonly loose = new Uint8Array(CARDS);
  /** The rank that each foundation might reach. */
  private readonly reached = new Uint8Array(SUITS.length);
  /** Cards that have been uncovered, in order. */
  private readonly uncovered = new Uint8Array(CARDS + COLUMN_COUNT);
  private uncoveredCount = 0;
  /** Cards that carry a clear host, and wait for their pile to be split. */
  private readonly carriers = new Uint8Array(CARDS * SUITS.length);
  private carrierCount = 0;

  constructor(private readonly board: YukonBoard) {}

  /** Works out the board's present position. False proves it lost. */
  run(): boolean {
    const { board, uncovered } = this;
    this.clear.fill(0);
    this.loose.fill(0);
    for (let suit = 0; suit < SUITS.length; suit++) this.reached[suit] = board.foundations[suit]!;
    this.effort = this.banked = this.uncoveredCount = this.carrierCount = 0;
    for (let column = 0; column < COLUMN_COUNT; column++) uncovered[this.uncoveredCount++] = board.tops[column]!;
    this.round = 0;
    for (let next = 0; next < this.uncoveredCount; this.round++) {
      for (const end = this.uncoveredCount; next < end; next++) this.open(uncovered[next]!);
      // Carriers are dear to test, so they wait until nothing else moves.
      if (next < this.uncoveredCount) continue;
      for (let index = 0; index < this.carrierCount; index++) this.tryHosts(this.carriers[index]!);
    }
    return this.banked + board.onFoundations === CARDS;
  }

  /** Whether a face-down card that is not known might be uncovered. */
  get mayTurnUp(): boolean {
    return this.isClear(UNKNOWN);
  }

  isClear(card: number): boolean {
    return this.clear[card] === 1;
  }

  isLoose(card: number): boolean {
    return this.loose[card] === 1;
  }

  private open(host: number): void {
    const { board, clear } = this;
    if (clear[host]) return;
    clear[host] = 1;
    if (host === UNKNOWN) return;
    const guests = host === GROUND ? board.tables.fillers : board.tables.guests[host]!;
    for (let index = 0; index < guests.length; index++) {
      const guest = guests[index]!;
      if (!this.canLift(guest)) continue;
      if (!this.carries(guest, host)) this.loosen(guest);
      else this.carriers[this.carrierCount++] = guest;
    }
    if (host === GROUND) return;
    if (board.piles[host] === FOUNDATION) {
      if (RANK[host]! > 1) this.tryHosts(host - 1);
      return;
    }
    this.effort += this.round;
    if (!board.isFaceUp(host)) this.tryHosts(host);
    this.bank(SUIT[host]!);
  }

  private bank(suit: number): void {
    const { reached, clear } = this;
    while (reached[suit]! < KING && clear[suit * KING + reached[suit]!]) {
      const card = suit * KING + reached[suit]!++;
      this.banked++;
      if (!this.loose[card]) this.loosen(card);
    }
  }

  private tryHosts(card: number): void {
    if (!this.canLift(card)) return;
    const { clear } = this;
    const { tables } = this.board;
    const hosts = tables.hosts[card]!;
    let canLand = clear[GROUND] === 1 && tables.fills[card] === 1;
    for (let index = 0; index < hosts.length && !canLand; index++) {
      canLand = clear[hosts[index]!] === 1 && !this.carries(card, hosts[index]!);
    }
    if (canLand) this.loosen(card);
  }

  /** Whether a card that has yet to move could be picked up. */
  private canLift(card: number): boolean {
    const { board, clear } = this;
    if (this.loose[card]) return false;
    if (board.piles[card] !== FOUNDATION) return board.isFaceUp(card) || clear[card] === 1;
    return board.tables.takeBack && (board.foundations[SUIT[card]!] === RANK[card] || clear[card + 1] === 1);
  }

  /** A card cannot land on one that it carries, until something between them has moved off. */
  private carries(card: number, host: number): boolean {
    const { board } = this;
    const pile = board.piles[card]!;
    if (host === GROUND || pile !== board.piles[host] || pile >= FOUNDATION) return false;
    for (let between = host; between !== card; between = board.under[between]!) {
      if (between >= CARDS || this.loose[between]) return false;
    }
    return true;
  }

  private loosen(card: number): void {
    const { board } = this;
    this.loose[card] = 1;
    this.uncovered[this.uncoveredCount++] = board.piles[card] === FOUNDATION ? card : board.under[card]!;
  }
}
