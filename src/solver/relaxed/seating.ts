import { COLUMN_COUNT } from '../../engine/deal';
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
  /** For each seated card, the one seat that it may not have. */
  private readonly barred = new Int8Array(CARDS);
  private readonly guests = new Int8Array(SEATS);
  /** The attempt in which each seat was last looked at. */
  private readonly tried = new Float64Array(SEATS);
  private attempt = 0;

  constructor({ hosts, fills }: Tables) {
    this.choices = hosts.map((cards, card) => (fills[card] ? [...cards, ...GROUNDS] : cards));
  }

  clear(): void {
    this.guests.fill(NOBODY);
  }

  seat(card: number, barred: number): void {
    this.barred[card] = barred;
    this.attempt++;
    this.place(card);
  }

  /** Whether one more card could have a seat among `choices`, other than `barred`. */
  hasRoom(choices: readonly number[], barred: number): boolean {
    for (const seat of choices) if (seat !== barred && this.open[seat] && this.vacate(seat)) return true;
    return false;
  }

  /** Shifts the seat's guest elsewhere, if it has one. False if that cannot be done. */
  vacate(seat: number): boolean {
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
      if (this.open[seat] && this.tried[seat] !== this.attempt && seat !== this.barred[card] && this.shift(seat)) {
        this.guests[seat] = card;
        return true;
      }
    }
    return false;
  }
}
