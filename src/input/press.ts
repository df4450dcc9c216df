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
const DEAD_CENTRE_PX = 0.25;

/** What a press landed on. */
export interface TapTarget {
  readonly id: unknown;
  readonly box?: Box;
  /** Takes fast repeated taps, as Undo and the stock do. */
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
    const isRepeat = target.repeats && target.id === first?.tapped?.id;
    if (first && !isRepeat && !this.isAimedAt(target, first)) this.isIgnored = true;
    if (!this.isIgnored) this.tapped = target;
    return !this.isIgnored;
  }

  private follows(tap: Press): boolean {
    const gap = this.startTime - tap.time;
    const reach = this.isMouse ? DOUBLE_MOUSE_PX : DOUBLE_FINGER_PX;
    return gap >= 0 && gap <= DOUBLE_MS && distance(tap.start, this.start) <= reach;
  }

  /** Scripts and assistive technology go to the exact middle of their next target, which no slip of the hand does. */
  private isAimedAt({ box }: TapTarget, first: Press): boolean {
    if (!box) return false;
    const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    return distance(middle, this.start) <= DEAD_CENTRE_PX && distance(first.start, this.start) > 1;
  }
}

function pointOf({ clientX, clientY }: PointerEvent): Point {
  return { x: clientX, y: clientY };
}
