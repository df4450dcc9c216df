import { type Box, distance, type Point } from '../layout/box';

/** Less movement than this is the noise of a finger that means to be still. */
export const STILL_PX = 5;
/** A tap or a hold may wander this far. Any further is a drag. */
const WOBBLE_PX = 24;
/** A press that lasts this long is a hold. Browsers send no click for a touch that is much longer. */
export const HOLD_MS = 400;
/** Where a hold means nothing, a tap may be this slow. A finger that stays longer was resting. */
export const SLOWEST_TAP_MS = 1500;
/** From the release of one tap to the start of the next: the usual limit for a double-click. */
const DOUBLE_MS = 500;
const DOUBLE_FINGER_PX = 30;
const DOUBLE_MOUSE_PX = 12;
/** A press this many times nearer to the middle of a new target than to the last tap was aimed, and did not slip. */
const AIMED_RATIO = 4;

/** What a press landed on. */
export interface TapTarget {
  readonly id: unknown;
  /** On the table, the pile under the finger. */
  readonly pile?: string;
  readonly box?: Box;
  /** Takes fast repeated taps, as Undo and an endless stock do. */
  readonly repeats: boolean;
}

/** One pointer, from going down to coming up. Times are the events' own, so a busy page misjudges nothing. */
export class Press {
  readonly start: Point;
  readonly startTime: number;
  readonly isMouse: boolean;
  readonly isFinger: boolean;
  readonly element: Element;
  point: Point;
  time: number;
  /** The furthest that it has been from its start. */
  travel = 0;
  /** Set when it turns out to mean nothing: a resting finger, half of a pinch, the second half of a double tap. */
  isIgnored = false;
  /** Set when the game has a use for its movement, so that the browser must not scroll or zoom with it. */
  isClaimed = false;
  isDragging = false;
  /** Whether another pointer has been down at the same time. */
  hadCompany = false;

  private firstHalf: Press | undefined;
  private tapped: TapTarget | undefined;

  constructor(event: PointerEvent, previous: Press | undefined) {
    this.start = this.point = pointOf(event);
    this.startTime = this.time = event.timeStamp;
    this.isMouse = event.pointerType === 'mouse';
    this.isFinger = event.pointerType === 'touch';
    this.element = event.target as Element;
    // A tap that was refused starts no double of its own, or steady tapping in one place would never get through.
    const lastTap = previous?.tapped ? previous : previous?.firstHalf;
    if (lastTap && this.follows(lastTap)) this.firstHalf = lastTap;
  }

  get duration(): number {
    return this.time - this.startTime;
  }

  get isWithinWobble(): boolean {
    return this.travel <= WOBBLE_PX;
  }

  update(event: PointerEvent): void {
    this.point = pointOf(event);
    this.time = event.timeStamp;
    this.travel = Math.max(this.travel, distance(this.start, this.point));
  }

  /** Says whether this press may act as a tap on `target`, and remembers it if so. */
  tap(target: TapTarget): boolean {
    const first = this.firstHalf;
    if (first && !(this.followsTapOn(target) ? target.repeats : this.hasMovedOn(first, target))) this.isIgnored = true;
    if (!this.isIgnored) this.tapped = target;
    return !this.isIgnored;
  }

  /** Whether the tap that this one follows was on `target` too. */
  followsTapOn({ id }: TapTarget): boolean {
    return id === this.firstHalf?.tapped?.id;
  }

  private follows(tap: Press): boolean {
    const gap = this.startTime - tap.time;
    const reach = this.isMouse ? DOUBLE_MOUSE_PX : DOUBLE_FINGER_PX;
    return gap >= 0 && gap <= DOUBLE_MS && distance(tap.start, this.start) <= reach;
  }

  /** The second half of a double tap lands by the first, on whatever is there now. A new tap goes to its own target. */
  private hasMovedOn(first: Press, { pile, box }: TapTarget): boolean {
    const step = distance(first.start, this.start);
    const firstPile = first.tapped?.pile;
    if (pile && firstPile && pile !== firstPile && step > STILL_PX) return true;
    const middle = box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    return middle !== undefined && step > Math.max(1, AIMED_RATIO * distance(middle, this.start));
  }
}

function pointOf({ clientX, clientY }: PointerEvent): Point {
  return { x: clientX, y: clientY };
}
