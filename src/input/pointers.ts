import { Press, STILL_PX } from './press';

/** The fingers of a pinch land within this time of each other. One that came sooner is resting. */
const TOGETHER_MS = 300;
/** In a pinch both fingers move: the slower at least this far, and at least this share of the other's way. */
const PINCH_PX = 8;
const PINCH_SHARE = 1 / 3;

/** Follows every pointer in the window, and decides which of them count, for the canvas and the controls alike. */
class Pointers {
  private readonly down = new Map<number, Press>();
  /** Fingers that landed together, and so may turn out to be a pinch. */
  private pair: readonly Press[] = [];
  private lastReleased: { pointerId: number; press: Press } | undefined;
  /** The release that a new press could be the second half of. */
  private previous: Press | undefined;

  constructor() {
    const capture = { capture: true };
    window.addEventListener('pointerdown', (event) => this.begin(event), capture);
    window.addEventListener('pointermove', (event) => this.of(event), capture);
    window.addEventListener('pointerup', (event) => this.release(event), capture);
    window.addEventListener('pointercancel', (event) => this.cancel(event), capture);
    window.addEventListener('keydown', () => this.forgetTaps(), capture);
    window.addEventListener('touchmove', (event) => this.keepBrowserOut(event), { capture: true, passive: false });
  }

  /** The press that an event belongs to, brought up to date, in whatever order the listeners hear the event. */
  of(event: PointerEvent): Press | undefined {
    const { pointerId, type } = event;
    const press = this.down.get(pointerId);
    if (!press)
      return type === 'pointerup' && this.lastReleased?.pointerId === pointerId ? this.lastReleased.press : undefined;
    press.update(event);
    if (this.isPinching()) for (const finger of this.pair) finger.isIgnored = true;
    return press;
  }

  /** Whether it shares the screen with a finger that did not land with it, and so makes no pinch with it. */
  isBesideResting(press: Press): boolean {
    return press.hadCompany && !this.pair.includes(press);
  }

  /** Makes `press` the only one that counts, until it ends. */
  startDrag(press: Press): void {
    press.isDragging = true;
    for (const other of this.down.values()) if (other !== press) other.isIgnored = true;
  }

  private begin(event: PointerEvent): void {
    // A mouse button that was released outside the window may never have been reported.
    this.down.delete(event.pointerId);
    const press = new Press(event, this.previous);
    const others = [...this.down.values()].filter((other) => !other.isMouse || other.isDragging);
    press.isIgnored = others.some((other) => other.isDragging && !other.isIgnored);
    for (const other of others) other.hadCompany = press.hadCompany = true;

    const partner = others.find(
      (other) => other.isFinger && other.isWithinWobble && press.startTime - other.startTime <= TOGETHER_MS,
    );
    if (partner && press.isFinger) this.pair = [partner, press];
    this.down.set(event.pointerId, press);
  }

  private release(event: PointerEvent): void {
    const press = this.of(event);
    if (!press) return;
    this.end(event.pointerId, press);
    this.lastReleased = { pointerId: event.pointerId, press };
    if (press.isIgnored) return;
    this.previous = press;
    // A finger that stayed down through the whole of another's press is resting, whatever it rests on.
    for (const other of this.down.values()) {
      if (other.startTime <= press.startTime && (press.isClaimed || !other.isClaimed)) other.isIgnored = true;
    }
  }

  private cancel({ pointerId }: PointerEvent): void {
    const press = this.down.get(pointerId);
    if (!press) return;
    press.isIgnored = true;
    this.end(pointerId, press);
  }

  private end(pointerId: number, press: Press): void {
    this.down.delete(pointerId);
    if (this.pair.includes(press)) this.pair = [];
  }

  private forgetTaps(): void {
    this.previous = undefined;
  }

  private isPinching(): boolean {
    const [least = 0, most = 0] = this.pair.map(({ travel }) => travel).sort((a, b) => a - b);
    return least >= Math.max(PINCH_PX, most * PINCH_SHARE);
  }

  /** To the browser, a resting finger and a dragging one are a pinch. It is told otherwise, move by move. */
  private keepBrowserOut(event: TouchEvent): void {
    const presses = [...this.down.values()].filter(({ isMouse }) => !isMouse);
    const isOurs = (press: Press): boolean => {
      const isClear = press.travel > STILL_PX || this.isBesideResting(press);
      return press.isClaimed && !press.isIgnored && isClear;
    };
    // Chromium makes an unseen fling of a flick on the felt, and spends the next tap on stopping it.
    const isFlick = presses.length === 1 && event.target instanceof HTMLCanvasElement && !presses[0]?.isWithinWobble;
    if (event.cancelable && (isFlick || presses.some(isOurs))) event.preventDefault();
  }
}

export const pointers = new Pointers();
