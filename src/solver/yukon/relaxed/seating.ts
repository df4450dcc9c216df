import { COLUMN_COUNT } from '../../../variants/yukon/rules';
import { CARDS, type Tables } from '../tables';

/** A seat is something to lie on: a card, or from `CARDS` up the ground of a column. */
export const SEATS = CARDS + COLUMN_COUNT;
export const NOBODY = -1;

const GROUNDS = Array.from({ length: COLUMN_COUNT }, (_, column) => CARDS + column);

/** Gives cards one seat each, asking those already seated to shift when that makes room: a bipartite matching. */
export class Seating {
  /** For each card, the seats that it fits. */
  readonly choices: readonly (readonly number[])[];
  /** 1 for each seat that may be used. */
  readonly open = new Uint8Array(SEATS);
  private readonly isTwoWay: boolean;
  private readonly guests = new Int8Array(SEATS);
  private readonly seated: number[] = [];
  /** For each seated card, the seat that it carries along, and so cannot have. */
  private readonly carried = new Int8Array(CARDS);
  /** 1 for each open seat that could rest on the ground, through whatever lies under it. */
  private readonly firm = new Uint8Array(SEATS);
  /** The attempt in which each seat was last looked at. */
  private readonly tried = new Float64Array(SEATS);
  private attempt = 0;

  constructor({ hosts, fills, isTwoWay }: Tables) {
    this.choices = hosts.map((cards, card) => (fills[card] ? [...cards, ...GROUNDS] : cards));
    this.isTwoWay = isTwoWay;
  }

  clear(): void {
    this.guests.fill(NOBODY);
    this.seated.length = 0;
  }

  seat(card: number, carried: number): void {
    this.carried[card] = carried;
    this.seated.push(card);
    this.attempt++;
    this.place(card);
  }

  /** Whether one more card, which carries the given seat or `NOBODY`, could have a seat among `choices`. */
  hasRoom(choices: readonly number[], carried: number): boolean {
    for (const seat of choices) {
      if (seat === carried || !this.open[seat] || !this.vacate(seat)) continue;
      if (!this.isTwoWay) return true;
      this.standsWithout(carried);
      if (this.firm[seat]) return true;
    }
    return false;
  }

  /** Whether everyone could be seated without this seat. */
  canSpare(seat: number): boolean {
    return this.vacate(seat) && (!this.isTwoWay || this.standsWithout(seat));
  }

  /**
   * Whether each seated card has a way down to the ground. Where cards build both ways, a matching alone would let two
   * of them lie on each other in mid-air. Elsewhere such rings are too rare to pay for the test.
   */
  private standsWithout(lost: number): boolean {
    const { firm, seated, carried, choices } = this;
    firm.set(this.open);
    for (const card of seated) firm[carried[card]!] = 0;
    if (lost !== NOBODY) firm[lost] = 0;
    let aloft = seated.length;
    for (let before = Infinity; aloft < before; ) {
      before = aloft;
      for (let index = aloft - 1; index >= 0; index--) {
        const card = seated[index]!;
        if (!choices[card]!.some((seat) => firm[seat])) continue;
        firm[carried[card]!] = Number(carried[card] !== lost);
        seated[index] = seated[--aloft]!;
        seated[aloft] = card;
      }
    }
    return aloft === 0;
  }

  /** Shifts the seat's guest elsewhere, if it has one. False if that cannot be done. */
  private vacate(seat: number): boolean {
    this.attempt++;
    return this.shift(seat);
  }

  private shift(seat: number): boolean {
    const guest = this.guests[seat]!;
    this.tried[seat] = this.attempt;
    if (guest !== NOBODY && !this.place(guest)) return false;
    this.guests[seat] = NOBODY;
    return true;
  }

  private place(card: number): boolean {
    for (const seat of this.choices[card]!) {
      if (this.open[seat] && this.tried[seat] !== this.attempt && seat !== this.carried[card] && this.shift(seat)) {
        this.guests[seat] = card;
        return true;
      }
    }
    return false;
  }
}
