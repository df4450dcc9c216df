import { COLUMN_COUNT } from '../../../variants/yukon/rules';
import { CARDS, type Tables } from '../tables';

/** A host is something to lie on: a card, or from `CARDS` up the ground of a column. */
export const HOSTS = CARDS + COLUMN_COUNT;
export const NO_CARD = -1;

const GROUNDS = Array.from({ length: COLUMN_COUNT }, (_, column) => CARDS + column);

/** Gives cards one host each, shifting those already matched when that makes room: a bipartite matching. */
export class HostMatching {
  /** For each card, the hosts that it fits. */
  readonly choices: readonly (readonly number[])[];
  /** 1 for each host that may be used. */
  readonly open = new Uint8Array(HOSTS);
  private readonly isTwoWay: boolean;
  private readonly guests = new Int8Array(HOSTS);
  private readonly matched: number[] = [];
  /** For each matched card, the host that it carries along, and so cannot have. */
  private readonly carried = new Int8Array(CARDS);
  /** 1 for each open host that could rest on the ground, through whatever lies under it. */
  private readonly grounded = new Uint8Array(HOSTS);
  /** The attempt in which each host was last looked at. */
  private readonly tried = new Float64Array(HOSTS);
  private attempt = 0;

  constructor({ hosts, fills, isTwoWay }: Tables) {
    this.choices = hosts.map((cards, card) => (fills[card] ? [...cards, ...GROUNDS] : cards));
    this.isTwoWay = isTwoWay;
  }

  clear(): void {
    this.guests.fill(NO_CARD);
    this.matched.length = 0;
  }

  add(card: number, carried: number): void {
    this.carried[card] = carried;
    this.matched.push(card);
    this.attempt++;
    this.place(card);
  }

  /** Whether one more card, which carries the given host or `NO_CARD`, could have a host among `choices`. */
  hasRoom(choices: readonly number[], carried: number): boolean {
    for (const host of choices) {
      if (host === carried || !this.open[host] || !this.vacate(host)) continue;
      if (!this.isTwoWay) return true;
      this.standsWithout(carried);
      if (this.grounded[host]) return true;
    }
    return false;
  }

  /** Whether every card could be matched without this host. */
  canSpare(host: number): boolean {
    return this.vacate(host) && (!this.isTwoWay || this.standsWithout(host));
  }

  /**
   * Whether each matched card has a way down to the ground. Where cards build both ways, a matching alone would let two
   * of them lie on each other in mid-air. Elsewhere such rings are too rare to pay for the test.
   */
  private standsWithout(lost: number): boolean {
    const { grounded, matched, carried, choices } = this;
    grounded.set(this.open);
    for (const card of matched) grounded[carried[card]!] = 0;
    if (lost !== NO_CARD) grounded[lost] = 0;
    let floating = matched.length;
    for (let before = Infinity; floating < before; ) {
      before = floating;
      for (let index = floating - 1; index >= 0; index--) {
        const card = matched[index]!;
        if (!choices[card]!.some((host) => grounded[host])) continue;
        grounded[carried[card]!] = Number(carried[card] !== lost);
        matched[index] = matched[--floating]!;
        matched[floating] = card;
      }
    }
    return floating === 0;
  }

  /** Shifts the host's guest elsewhere, if it has one. False if that cannot be done. */
  private vacate(host: number): boolean {
    this.attempt++;
    return this.shift(host);
  }

  private shift(host: number): boolean {
    const guest = this.guests[host]!;
    this.tried[host] = this.attempt;
    if (guest !== NO_CARD && !this.place(guest)) return false;
    this.guests[host] = NO_CARD;
    return true;
  }

  private place(card: number): boolean {
    for (const host of this.choices[card]!) {
      if (this.open[host] && this.tried[host] !== this.attempt && host !== this.carried[card] && this.shift(host)) {
        this.guests[host] = card;
        return true;
      }
    }
    return false;
  }
}
