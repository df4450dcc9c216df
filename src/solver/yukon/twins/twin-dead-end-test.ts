import { NO_CARD } from '../relaxed/host-matching';
import { CARDS } from '../tables';
import { ACES, BIT, BLACK, below, both, COLOUR, countKings, either, firstCard, KINGS, RED, twinsOf } from './card-bits';
import { roomAmong, spareHosts, type TwinGame } from './twin-game';

/** The sets of cards of one colour. */
class Side {
  // What might have happened so far. Each changes in one direction only.
  unmoved = 0;
  banked = 0;
  hosts = 0;
  /** Cards that might have come to need a host, by leaving where they lay or by coming back from a foundation. */
  arrived = 0;

  // How things stand in the position itself.
  moved = 0;
  bankedNow = 0;
  hostsNow = 0;
  postponed = 0;
  /** Cards with two hosts to choose from. */
  withTwoHosts = 0;

  constructor(readonly colour: number) {}

  load(game: TwinGame): void {
    const { colour } = this;
    this.unmoved = game.unmoved(colour);
    this.banked = this.bankedNow = game.banked(colour);
    this.hosts = this.hostsNow = game.hosts(colour);
    this.arrived = 0;
    this.moved = game.moved(colour);
    this.postponed = game.postponed(colour);
    this.withTwoHosts = below(both(game.hosts(1 - colour))) & ~game.carriers[colour]!;
  }
}

/**
 * The dead-end test for a twin game: what could happen, if no card that moves from now on took up a host? Cards that
 * have moved already keep theirs until they could go up, and a postponed card waits until it could be crowded out. If
 * its twin did that, it moves only once there could be a second host, or the twin could be banked.
 */
export class TwinDeadEndTest {
  private readonly black = new Side(BLACK);
  private readonly red = new Side(RED);
  private gaps = 0;
  private gapsNow = 0;
  private freeGapsNow = 0;

  constructor(private readonly game: TwinGame) {}

  /**
   * False proves that the game's present position is lost. Given a card that was just postponed, the test asks only
   * whether that card could still leave.
   */
  run(justPostponed: number): boolean {
    const { game, black, red } = this;
    black.load(game);
    red.load(game);
    this.gaps = this.gapsNow = game.gaps;
    this.freeGapsNow = game.freeGaps;
    // A King need never move, if it starts a column.
    while ((black.unmoved | red.unmoved) & ~KINGS) {
      if ((this.advance(black, red) | this.advance(red, black)) === 0) return false;
      if (justPostponed !== NO_CARD && this.sideOf(justPostponed).arrived & BIT[justPostponed]!) break;
    }
    return true;
  }

  /** Lets every card of one colour do what it now could, and returns those that did. */
  private advance(own: Side, other: Side): number {
    const { game } = this;
    const rivals = own.moved & ~own.banked;
    const guests = other.moved & ~other.banked;
    const room = roomAmong(other.hosts, rivals) | (this.gaps > countKings(rivals, guests) ? KINGS : 0);
    const stillUp = own.bankedNow & ~own.arrived;
    const returning = stillUp & ~below(stillUp) & room;
    let banking = (own.banked + ACES) & own.hosts & spareHosts(own.hosts, guests);
    let moving = game.liftable(own.colour, own.unmoved, own.hosts) & room;

    if (own.postponed & (moving | banking)) {
      const waiting = own.postponed & own.unmoved & ~crowdedByBanking(own, other);
      const crowded = this.crowdedByRivals(own, other);
      banking &= ~waiting | crowded;
      moving &= ~waiting | (crowded & this.roomBesideRivals(own, other));
    }
    moving = game.withoutCarriers(own.colour, moving, other.hosts, own.unmoved, other.unmoved);
    const leaving = moving | (banking & own.unmoved);

    own.hosts |= returning;
    own.banked |= banking;
    own.unmoved &= ~leaving;
    own.arrived |= leaving | returning;
    for (let rest = leaving; rest !== 0; rest &= rest - 1) {
      const under = game.start.under[firstCard(own.colour, rest)]!;
      if (under < CARDS) this.sideOf(under).hosts |= BIT[under]!;
      else this.gaps++;
    }
    return returning | banking | leaving;
  }

  private sideOf(card: number): Side {
    return COLOUR[card] === RED ? this.red : this.black;
  }

  /** Cards that might have lost their only host to their twin, and Kings that might have lost every gap. */
  private crowdedByRivals(own: Side, other: Side): number {
    const kings = countKings(own.arrived, other.arrived) >= this.freeGapsNow ? KINGS : 0;
    return kings | (twinsOf(own.arrived) & ~own.withTwoHosts & ~KINGS);
  }

  /** Once crowded out by a rival, a card needs a further host, or else the rival to go up. */
  private roomBesideRivals(own: Side, other: Side): number {
    const hasGap = this.gaps > this.gapsNow || ((own.banked | other.banked) & KINGS) !== 0;
    return below(both(other.hosts)) | twinsOf(own.banked) | (hasGap ? KINGS : 0);
  }
}

/** Cards that might have lost their room to a foundation. With a host to spare, that takes a second loss. */
function crowdedByBanking(own: Side, other: Side): number {
  const hostBanked = below(other.hostsNow & other.banked);
  const hasSpare = own.withTwoHosts & ~twinsOf(own.moved);
  return either(hostBanked) & (~hasSpare | both(hostBanked) | twinsOf(own.arrived));
}
