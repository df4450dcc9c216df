import type { Container, FederatedPointerEvent } from 'pixi.js';
import { pointers } from '../input/pointers';
import { HOLD_MS, type Press, SLOWEST_TAP_MS, STILL_PX } from '../input/press';
import type { Point } from '../layout/box';
import type { Aim } from './aim';
import type { PlayersHand } from './hand';

const [MAIN_BUTTON, RIGHT_BUTTON] = [0, 2];

/** A press on the canvas. */
interface Gesture {
  readonly press: Press;
  readonly aim: Aim | undefined;
  readonly holdTimer: number;
}

/** Turns the presses on the canvas into taps, holds and drags. */
export class Gestures {
  private readonly gestures = new Map<Press, Gesture>();
  /** The gesture that is holding or carrying a card. */
  private active: Gesture | undefined;

  constructor(
    private readonly stage: Container,
    host: HTMLElement,
    private readonly hand: PlayersHand,
  ) {
    stage.eventMode = 'static';
    stage.interactiveChildren = false;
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
    for (const { press, aim } of this.gestures.values()) if (aim?.card) press.isIgnored = true;
    this.endIgnored();
  }

  private down(event: FederatedPointerEvent): void {
    const press = pressOf(event);
    if (!press || press.isIgnored) return;
    const aim = this.hand.aimAt(press.start, press.isMouse);
    if (event.button === RIGHT_BUTTON && aim?.card && this.mayTap(press, aim)) this.hand.sendUp(aim.card);
    if (event.button !== MAIN_BUTTON) return;

    // Captured, so that a drag carries on over the toolbar.
    press.element.setPointerCapture(event.pointerId);
    press.isClaimed = aim !== undefined;
    const gesture: Gesture = { press, aim, holdTimer: window.setTimeout(() => this.hold(gesture), HOLD_MS) };
    this.gestures.set(press, gesture);
  }

  private hold(gesture: Gesture): void {
    const { press, aim } = gesture;
    if (!aim?.card || press.isIgnored || press.isDragging) return;
    this.activate(gesture);
    this.hand.hold(aim.card);
  }

  private move(event: FederatedPointerEvent): void {
    const gesture = this.gestureOf(event);
    if (event.pointerType === 'mouse') this.showCursor(event);
    if (!gesture) return;
    const { press, aim } = gesture;
    if (!aim?.card || press.travel <= STILL_PX) return;
    const startsDrag = !press.isDragging && !press.isWithinWobble;
    // Only a real drag takes the hand from another finger.
    if (startsDrag || !this.active) this.activate(gesture);
    if (this.active !== gesture) return;

    if (!press.isDragging) this.hand.take(aim.card, aim.box, press.start);
    if (startsDrag) {
      pointers.startDrag(press);
      this.hand.startDrag(aim.card);
    }
    this.hand.carry(press.point);
  }

  private up(event: FederatedPointerEvent): void {
    this.move(event);
    const gesture = this.gestureOf(event);
    if (!gesture) return;
    const { press, aim } = gesture;
    this.end(gesture, press.isDragging ? press.point : undefined);
    // By the events' own times, since a busy page can run the hold timer early or late.
    const isBrief = press.duration < (this.hand.takesSlowTap(aim) ? SLOWEST_TAP_MS : HOLD_MS);
    if (!press.isWithinWobble || !isBrief || !this.mayTap(press, aim)) return;
    // A finger that rests on another card lets go first, or it would later put back the card that this tap picks up.
    if (aim) this.cancel();
    this.hand.tap(aim, press.start);
  }

  private mayTap(press: Press, aim: Aim | undefined): boolean {
    const target = this.hand.targetOf(aim, press.start);
    if (press.tap(target)) return true;
    // A card that is tapped twice has answered once already.
    if (aim && !(aim.card && press.followsTapOn(target))) this.hand.dropTap(aim);
    return false;
  }

  private showCursor({ clientX: x, clientY: y }: FederatedPointerEvent): void {
    const aim = this.active ? undefined : this.hand.aimAt({ x, y }, true);
    this.stage.cursor = this.active ? 'grabbing' : aim && (aim.card ? 'grab' : 'pointer');
  }

  /** The hand holds one card at a time, so a finger that rests on another card loses it. */
  private activate(gesture: Gesture): void {
    if (this.active && this.active !== gesture) this.hand.letGo();
    this.active = gesture;
  }

  private gestureOf(event: FederatedPointerEvent): Gesture | undefined {
    const press = pressOf(event);
    this.endIgnored();
    return press && this.gestures.get(press);
  }

  private endIgnored(): void {
    for (const gesture of this.gestures.values()) if (gesture.press.isIgnored) this.end(gesture);
  }

  private end(gesture: Gesture, drop?: Point): void {
    clearTimeout(gesture.holdTimer);
    this.gestures.delete(gesture.press);
    if (this.active !== gesture) return;
    this.active = undefined;
    this.stage.cursor = undefined;
    this.hand.letGo(drop);
  }
}

function pressOf({ nativeEvent }: FederatedPointerEvent): Press | undefined {
  return pointers.of(nativeEvent as PointerEvent);
}
