import type { Container, FederatedPointerEvent } from 'pixi.js';
import { distance, type Point } from '../layout/box';
import type { Spot } from '../layout/scene';
import type { HitAreas } from './hit-areas';

const TAP_DRIFT_PX = 8;
const HOLD_MS = 400;
const DOUBLE_CLICK_MS = 250;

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

interface Press {
  readonly pointerId: number;
  readonly spot: Spot | undefined;
  readonly at: Point;
  readonly time: number;
  readonly holdTimer: number;
  phase: 'down' | 'held' | 'dragging';
}

/** Tells taps, holds and drags apart: by distance first, then by time. */
export class Gestures {
  private press: Press | undefined;
  private lastTap: { at: Point; time: number } | undefined;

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
    const cancel = (): void => this.cancel();
    host.addEventListener('pointercancel', cancel);
    host.addEventListener('contextmenu', (event) => event.preventDefault());
    for (const type of ['keydown', 'resize', 'blur']) window.addEventListener(type, cancel);
    document.addEventListener('visibilitychange', cancel);
    window.addEventListener('pointerdown', (event) => event.isPrimary || cancel(), { capture: true });
    host.addEventListener('touchmove', preventFling, { passive: false });
  }

  cancel(): void {
    const press = this.end();
    if (press && press.phase !== 'down') this.hand.letGo();
  }

  private end(): Press | undefined {
    const { press } = this;
    clearTimeout(press?.holdTimer);
    this.press = undefined;
    this.setDragging(false);
    return press;
  }

  /** Mid-drag it does not matter which card is under the pointer, so Pixi is spared the search. */
  private setDragging(isDragging: boolean): void {
    this.stage.interactiveChildren = !isDragging;
    this.stage.cursor = isDragging ? 'grabbing' : undefined;
  }

  private down(event: FederatedPointerEvent): void {
    this.cancel();
    if (!event.isPrimary || event.button !== 0) return;
    // Captured, so that a drag carries on over the toolbar.
    (event.nativeEvent.target as Element).setPointerCapture(event.pointerId);
    const press: Press = {
      pointerId: event.pointerId,
      spot: this.hitAreas.spotOf(event.target),
      at: pointOf(event),
      time: timeOf(event),
      phase: 'down',
      holdTimer: window.setTimeout(() => {
        if (!press.spot || press.phase !== 'down') return;
        press.phase = 'held';
        this.hand.hold(press.spot);
      }, HOLD_MS),
    };
    this.press = press;
  }

  private move(event: FederatedPointerEvent): void {
    const { press } = this;
    if (press?.pointerId !== event.pointerId || !press.spot) return;
    if (press.phase !== 'dragging') {
      if (distance(press.at, pointOf(event)) <= TAP_DRIFT_PX) return;
      press.phase = 'dragging';
      this.setDragging(true);
      this.hand.lift(press.spot, press.at);
    }
    this.hand.carry(pointOf(event));
  }

  private up(event: FederatedPointerEvent): void {
    if (this.press?.pointerId !== event.pointerId) return;
    this.move(event);
    const press = this.end();
    if (!press) return;
    if (press.phase !== 'down') this.hand.letGo(press.phase === 'dragging' ? pointOf(event) : undefined);
    // By the events' own times, since a busy page can run the hold timer early or late.
    if (press.phase !== 'dragging' && timeOf(event) - press.time < HOLD_MS) this.tap(press, timeOf(event));
  }

  private tap({ spot, at, time }: Press, releasedAt: number): void {
    const last = this.lastTap;
    if (last && time - last.time < DOUBLE_CLICK_MS && distance(last.at, at) <= TAP_DRIFT_PX) return;
    this.lastTap = { at, time: releasedAt };
    if (spot) this.hand.tap(spot);
    else this.hand.tapTable();
  }
}

/** Chromium makes an unseen fling of a flick, despite `touch-action: none`, and spends the next tap on stopping it. */
function preventFling(event: TouchEvent): void {
  if (event.cancelable && event.target instanceof HTMLCanvasElement) event.preventDefault();
}

function pointOf({ clientX, clientY }: FederatedPointerEvent): Point {
  return { x: clientX, y: clientY };
}

function timeOf({ nativeEvent }: FederatedPointerEvent): number {
  return (nativeEvent as PointerEvent).timeStamp;
}
