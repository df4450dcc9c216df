import { CARDS } from '../tables';
import {
  ACES,
  BIT,
  BLACK,
  below,
  both,
  COLOUR,
  COLOURS,
  countKings,
  either,
  firstCard,
  KINGS,
  RED,
  twinsOf,
} from './card-bits';
import { roomAmong, spareHosts, type TwinGame } from './twin-game';

/**
 * The dead-end test for a twin game: what could happen, if no card that moves from now on took up a host? Cards that
 * have moved already keep theirs until they could go up, and a postponed card waits until it could be crowded out.
 */
export class TwinDeadEndTest {
  // Each of these holds what might have happened so far, and changes in one direction only.
  private readonly unmoved = new Int32Array(COLOURS);
  private readonly banked = new Int32Array(COLOURS);
  private readonly hosts = new Int32Array(COLOURS);
  /** Cards that might have come to need a host, by leaving where they lay or by coming back from a foundation. */
  private readonly arrived = new Int32Array(COLOURS);
  private gaps = 0;

  constructor(private readonly game: TwinGame) {}

  /** False proves that the game's present position is lost. */
  run(): boolean {
    const { game, unmoved } = this;
    for (let colour = 0; colour < COLOURS; colour++) {
      unmoved[colour] = game.unmoved(colour);
      this.banked[colour] = game.banked(colour);
      this.hosts[colour] = game.hosts(colour);
      this.arrived[colour] = 0;
    }
    this.gaps = game.gaps;
    // A King need never move, if it starts a column.
    while ((unmoved[BLACK]! | unmoved[RED]!) & ~KINGS) {
      if ((this.advance(BLACK) | this.advance(RED)) === 0) return false;
    }
    return true;
  }

  /** Lets every card of a colour do what it now could, and returns those that did. */
  private advance(colour: number): number {
    const { game, unmoved, banked, hosts, arrived } = this;
    const other = 1 - colour;
    const rivals = game.moved(colour) & ~banked[colour]!;
    const guests = game.moved(other) & ~banked[other]!;
    const room = roomAmong(hosts[other]!, rivals) | (this.gaps > countKings(rivals, guests) ? KINGS : 0);

    let mayNotMove = game.postponed(colour) & unmoved[colour]!;
    let mayNotBank = 0;
    if (mayNotMove !== 0) {
      const crowded = this.crowdedByRivals(colour);
      mayNotMove &= ~this.crowdedByBanking(colour);
      mayNotBank = mayNotMove & ~crowded;
      mayNotMove &= ~(crowded & this.roomBesideRivals(colour));
    }

    const stillUp = game.banked(colour) & ~arrived[colour]!;
    const returning = stillUp & ~below(stillUp) & room;
    const banking = (banked[colour]! + ACES) & hosts[colour]! & spareHosts(hosts[colour]!, guests) & ~mayNotBank;
    const placed = game.liftable(colour, unmoved[colour]!, hosts[colour]!) & room & ~mayNotMove;
    const leaving = game.withoutCarriers(colour, placed, hosts[other]!, unmoved) | (banking & unmoved[colour]!);

    hosts[colour]! |= returning;
    banked[colour]! |= banking;
    unmoved[colour]! &= ~leaving;
    arrived[colour]! |= leaving | returning;
    for (let rest = leaving; rest !== 0; rest &= rest - 1) {
      const under = game.start.under[firstCard(colour, rest)]!;
      if (under < CARDS) hosts[COLOUR[under]!]! |= BIT[under]!;
      else this.gaps++;
    }
    return returning | banking | leaving;
  }

  /** The cards that have two hosts to choose from in the position itself. */
  private withTwoHosts(colour: number): number {
    return below(both(this.game.hosts(1 - colour))) & ~this.game.carriers[colour]!;
  }

  /** Cards that might have lost their room to a foundation. With a host to spare, that takes a second loss. */
  private crowdedByBanking(colour: number): number {
    const { game } = this;
    const hostBanked = below(game.hosts(1 - colour) & this.banked[1 - colour]!);
    const hasSpare = this.withTwoHosts(colour) & ~twinsOf(game.moved(colour));
    return either(hostBanked) & (~hasSpare | both(hostBanked) | twinsOf(this.arrived[colour]!));
  }

  /** Cards that might have lost their only host to their twin, and Kings that might have lost every gap. */
  private crowdedByRivals(colour: number): number {
    const { game, arrived } = this;
    const kings = countKings(arrived[BLACK]!, arrived[RED]!) >= game.freeGaps ? KINGS : 0;
    return kings | (twinsOf(arrived[colour]!) & ~this.withTwoHosts(colour) & ~KINGS);
  }

  /** Once crowded out by a rival, a card needs a further host, or else the rival to go up. */
  private roomBesideRivals(colour: number): number {
    const { banked } = this;
    const hasGap = this.gaps > this.game.gaps || countKings(banked[BLACK]!, banked[RED]!) > 0;
    return below(both(this.hosts[1 - colour]!)) | twinsOf(banked[colour]!) | (hasGap ? KINGS : 0);
  }
}
