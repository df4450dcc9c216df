import type { Container, FederatedPointerEvent } from 'pixi.js';
import { HOLD_MS, type Press, STILL_PX } from '../input/press';
import { presses } from '../input/presses';
import type { Point } from '../layout/box';
import type { Spot } from '../layout/scene';
import type { HitAreas } from './hit-areas';

/** What a pointer turned out to mean. Every `hold` and `lift` is followed by `letGo`. */
export interface Hand {
  tap(spot: Spot): void;
  tapTable(): void;
  hold(spot: Spot): void;
  lift(spot: Spot, grip: Point): void;
  carry(pointer: Point): void;
  /** With a pointer, a drop there; without, the gesture ends and moves nothing. */
  letGo(pointer?: Point): void;
}

/** A press on the canvas. It is `wobbling` while the card follows it, but it may still end as a tap or a hold. */
interface Gesture {
  readonly press: Press;
  readonly spot: Spot | undefined;
  readonly holdTimer: number;
  isWobbling: boolean;
}

/** Turns the presses on the canvas into taps, holds and drags. */
export class Gestures {
  private readonly gestures = new Map<Press, Gesture>();
  /** The gesture that is holding or carrying a card. */
  private active: Gesture | undefined;

  constructor(
    private readonly stage: Container,
    host: HTMLElement,
    private readonly hitAreas: HitAreas,
    private readonly hand: Hand,
  ) {
    stage.eventMode = 'static';
    stage.hitArea = { contains: () => true };
    stage.on('pointerdown', (event) => this.down(event));
    stage.on('pointermove', (event) => this.move(event));
    stage.on('pointerup', (event) => this.up(event));
    stage.on('pointerupoutside', (event) => this.up(event));

    // Pixi never delivers these.
    host.addEventListener('pointercancel', () => this.endIgnored());
    host.addEventListener('contextmenu', (event) => event.preventDefault());
    const cancel = (): void => this.cancel();
    for (const type of ['keydown', 'resize', 'blur']) window.addEventListener(type, cancel);
    document.addEventListener('visibilitychange', cancel);
  }

  /** Calls off every gesture on a card. */
  cancel(): void {
    for (const { press, spot } of this.gestures.values()) if (spot?.card) press.isIgnored = true;
    this.endIgnored();
  }

  private endIgnored(): void {
    for (const gesture of this.gestures.values()) if (gesture.press.isIgnored) this.end(gesture);
  }

  private end(gesture: Gesture, drop?: Point): void {
    clearTimeout(gesture.holdTimer);
    this.gestures.delete(gesture.press);
    if (this.active !== gesture) return;
    this.active = undefined;
    this.setDragging(false);
    this.hand.letGo(drop);
  }

  /** The hand holds one card at a time, so a finger that rests on another card loses it. */
  private activate(gesture: Gesture): void {
    if (this.active && this.active !== gesture) this.hand.letGo();
    this.active = gesture;
  }

  /** Mid-drag it does not matter which card is under the pointer, so Pixi is spared the search. */
  private setDragging(isDragging: boolean): void {
    this.stage.interactiveChildren = !isDragging;
    this.stage.cursor = isDragging ? 'grabbing' : undefined;
  }

  private down(event: FederatedPointerEvent): void {
    const press = pressOf(event);
    if (!press || press.isIgnored || event.button !== 0) return;
    // Captured, so that a drag carries on over the toolbar.
    press.element.setPointerCapture(event.pointerId);
    const spot = this.hitAreas.spotOf(event.target);
    press.isClaimed = spot !== undefined;
    const holdTimer = window.setTimeout(() => this.hold(gesture), HOLD_MS);
    const gesture: Gesture = { press, spot, holdTimer, isWobbling: false };
    this.gestures.set(press, gesture);
  }

  private hold(gesture: Gesture): void {
    const { press, spot } = gesture;
    if (!spot?.card || press.isIgnored || press.isDragging) return;
    this.activate(gesture);
    this.hand.hold(spot);
  }

  private move(event: FederatedPointerEvent): void {
    const gesture = this.gestureOf(event);
    if (!gesture?.spot?.card || gesture.press.travel <= STILL_PX) return;
    const { press, spot } = gesture;
    const startsDrag = !press.isDragging && !press.isWithinWobble;
    // A hold that shakes keeps its card finder, and a finger that rests on a card does not take over from another.
    const startsWobble = !gesture.isWobbling && !this.active;
    if (startsDrag) {
      presses.startDrag(press);
      this.setDragging(true);
    }
    if (startsDrag || startsWobble) {
      gesture.isWobbling = true;
      this.activate(gesture);
      this.hand.lift(spot, press.start);
    }
    if (this.active === gesture) this.hand.carry(press.point);
  }

  private up(event: FederatedPointerEvent): void {
    this.move(event);
    const gesture = this.gestureOf(event);
    if (!gesture) return;
    const { press, spot } = gesture;
    this.end(gesture, press.isDragging ? press.point : undefined);
    // By the events' own times, since a busy page can run the hold timer early or late.
    if (!press.isWithinWobble || press.duration >= HOLD_MS) return;
    if (!press.tap({ id: spot?.pile, box: spot?.box, repeats: false })) return;
    if (spot) this.hand.tap(spot);
    else if (!press.hadCompany) this.hand.tapTable();
  }

  private gestureOf(event: FederatedPointerEvent): Gesture | undefined {
    const press = pressOf(event);
    this.endIgnored();
    return press && this.gestures.get(press);
  }
}

function pressOf({ nativeEvent }: FederatedPointerEvent): Press | undefined {
  return presses.of(nativeEvent as PointerEvent);
}
