import type { Card } from '../engine/card';
import type { Mark, Mobility } from '../game/view';
import { clamp, distance, type Point, type Size } from '../layout/box';
import { isSameSpot, type Spot } from '../layout/scene';
import { CardPicture } from './card-picture';
import { LAYERS } from './layers';
import { blankSprite, type Pictures } from './pictures';
import { arc, easeOut, mix, OVER, progress } from './tween';

const FLIP_MS = 260;
const SHAKE_MS = 320;
const LIFT_MS = 90;
const LIFT_SCALE = 0.06;
/** How far a turning card leans, in radians, as its near edge comes up. */
const FLIP_LEAN = 0.22;

/** How a card lies under the next in its pile: out of sight, as its spot says, or bare while that card is away. */
type Exposure = 'buried' | 'as-laid' | 'bare';

/** One card on the table. It is told where it belongs, and travels there from wherever it is. */
export class CardSprite {
  private readonly picture = new CardPicture();
  readonly node = this.picture.node;
  spot: Spot | undefined;
  /** The next card up in its pile. */
  cover: CardSprite | undefined;
  /** Nothing about it has changed since it was last posed, except where it is carried. */
  isAtRest = false;

  private readonly shadow = this.node.addChildAt(blankSprite(), 0);

  private mark: Mark | undefined;
  private mobility: Mobility | undefined;
  private at: Point = { x: 0, y: 0 };
  private from = this.at;
  private carriedAt: Point | undefined;
  private showing: Card | null = null;
  private shown: Size | undefined;
  private exposure: Exposure = 'as-laid';
  private layer = 0;
  private isFlying = false;
  private wasCarried = false;
  private glide = OVER;
  private flip = OVER;
  private shake = OVER;
  private lift = OVER;

  setMarks(mark: Mark | undefined, mobility: Mobility | undefined): void {
    this.isAtRest &&= mark === this.mark && mobility === this.mobility;
    this.mark = mark;
    this.mobility = mobility;
  }

  /** Sets off for `spot` at the time `start`. */
  travel(spot: Spot, start: number): void {
    const last = this.spot;
    this.isAtRest &&= isSameSpot(spot, last);
    this.spot = spot;
    if (spot.card !== last?.card) this.flip = spot.card === this.showing ? OVER : { start, duration: FLIP_MS };
    if (last?.box.x === spot.box.x && last.box.y === spot.box.y) return;
    this.setOff(start, spot.pile !== last?.pile || (this.isFlying && start < this.glide.start + this.glide.duration));
  }

  /** Is at `spot` at once. */
  jump(spot: Spot): void {
    this.isAtRest &&= isSameSpot(spot, this.spot);
    this.spot = spot;
    this.at = spot.box;
    this.showing = spot.card;
    this.glide = this.flip = this.shake = OVER;
  }

  /** Flies to `spot` from the dealer's hand, face down until it is on its way. */
  dealFrom(hand: Point, spot: Spot, start: number): void {
    this.isAtRest = false;
    this.spot = spot;
    this.at = hand;
    this.showing = null;
    this.layer = LAYERS.flying;
    this.setOff(start, false);
    this.flip = spot.card ? { start: start + 80, duration: FLIP_MS } : OVER;
  }

  /** Follows the pointer, until it is called without a point. */
  carry(point: Point | undefined, now: number): void {
    if (point && !this.carriedAt) this.lift = { start: now, duration: LIFT_MS };
    if (!point && this.carriedAt) this.setOff(now, true);
    this.isAtRest &&= Boolean(point && this.carriedAt);
    this.carriedAt = point;
    this.at = point ?? this.at;
  }

  refuse(now: number): void {
    if (progress(this.glide, now) === 1) this.shake = { start: now, duration: SHAKE_MS };
    this.isAtRest = false;
  }

  /** Draws the card as it is at `now`, unless that is how it was last drawn. */
  pose(now: number, pictures: Pictures): void {
    const { spot, node } = this;
    const exposure = this.exposureAt(now);
    if (!spot) return;
    if (this.isAtRest && exposure === this.exposure) {
      if (this.carriedAt) this.centre(pictures);
      return;
    }
    this.exposure = exposure;
    const glided = progress(this.glide, now);
    const flipped = progress(this.flip, now);
    const shaken = progress(this.shake, now);
    const lifted = progress(this.lift, now);

    const eased = easeOut(glided);
    this.at = this.carriedAt ?? { x: mix(this.from.x, spot.box.x, eased), y: mix(this.from.y, spot.box.y, eased) };
    if (flipped >= 0.5) this.showing = spot.card;
    const isAloft = this.carriedAt !== undefined || (this.isFlying && glided > 0 && glided < 1);
    if (glided > 0 || isAloft) this.layer = spot.depth + this.baseLayer(isAloft);
    // A card that waits its turn to fly is still covered as it was.
    if (glided > 0) this.shown = spot.box;

    const { width, height } = pictures.look;
    const wobble = Math.sin(shaken * Math.PI * 6) * (1 - shaken) * width * 0.12;
    // From 0 on the table to 1 in the hand. A card that was put down comes down; one that was sent rises and falls.
    const flight = this.wasCarried ? 1 - eased : arc(glided);
    const raised = this.carriedAt ? lifted : Math.max(isAloft ? flight : 0, arc(flipped));
    const size = 1 + LIFT_SCALE * raised;
    node.pivot.set(width / 2, height / 2);
    this.centre(pictures, wobble);
    node.scale.set(size * Math.max(Math.abs(Math.cos(flipped * Math.PI)), 0.02), size);
    node.skew.y = arc(flipped) * (flipped < 0.5 ? -FLIP_LEAN : FLIP_LEAN);
    node.zIndex = this.layer;
    this.shadow.position.set(width * 0.05 * raised, width * 0.14 * raised);
    this.shadow.alpha = raised;

    const shown = exposure === 'bare' ? undefined : this.shown;
    const mark = this.carriedAt || this.showing !== spot.card ? undefined : this.mark;
    const appearance = { card: this.showing, shown, mark, mobility: this.mobility };
    this.picture.show(pictures, exposure === 'buried' ? undefined : appearance);
    pictures.dress(this.shadow, raised > 0 ? 'lifted-shadow' : undefined);
    this.isAtRest = this.isStill(now);
  }

  private centre(pictures: Pictures, wobble = 0): void {
    const { x, y } = pictures.snap(this.at);
    this.node.position.set(x + pictures.look.width / 2 + wobble, y + pictures.look.height / 2);
  }

  private exposureAt(now: number): Exposure {
    const { cover, spot } = this;
    if (!cover?.spot || !spot) return 'as-laid';
    if (cover.isAway(now)) return this.isAway(now) ? 'as-laid' : 'bare';
    const isSquarelyCovered = cover.spot.box.x === spot.box.x && cover.spot.box.y === spot.box.y;
    return isSquarelyCovered && cover.isStill(now) && this.isStill(now) ? 'buried' : 'as-laid';
  }

  /** In the player's hand, or on its way from another pile. */
  private isAway(now: number): boolean {
    return this.carriedAt !== undefined || (this.isFlying && progress(this.glide, now) < 1);
  }

  private isStill(now: number): boolean {
    return this.isAtRest || [this.glide, this.flip, this.shake, this.lift].every((span) => progress(span, now) === 1);
  }

  private baseLayer(isAloft: boolean): number {
    if (this.carriedAt) return LAYERS.carried;
    return isAloft ? LAYERS.flying : LAYERS.resting;
  }

  private setOff(start: number, isFlying: boolean): void {
    const length = this.spot ? distance(this.at, this.spot.box) / this.spot.box.width : 0;
    this.from = this.at;
    this.isFlying = isFlying;
    this.wasCarried = this.carriedAt !== undefined;
    this.glide = { start, duration: clamp(140 + length * 22, 140, 280) };
  }
}
