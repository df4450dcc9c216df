import { pointers } from './pointers';
import { HOLD_MS, type Press, SLOWEST_TAP_MS, STILL_PX, type TapTarget } from './press';
import { scrollWithFinger } from './scrolling';

const CONTROL = 'button, a, label, summary, select, textarea, input:not([type="range"])';
/** The mouse events of a press come within this time of it. Any later come from a screen reader, and always count. */
const CLICK_DELAY_MS = 500;

/** Makes buttons, fields and dialogs obey `pointers`: drops the clicks that do not count, and supplies missing ones. */
export function guardControls(): void {
  let latest: Press | undefined;

  const onPointerDown = (event: PointerEvent): void => {
    latest = pointers.of(event);
    if (latest?.element.closest(CONTROL)) latest.isClaimed = true;
  };

  const onPointerUp = (event: PointerEvent): void => {
    const press = pointers.of(event);
    latest = press;
    if (!press || press.isMouse || isPlainTap(press)) return;
    if (press.isWithinWobble && press.duration <= SLOWEST_TAP_MS && counts(press)) activate(press);
    // It has been answered, so the browser's own click, if there is one, must not follow.
    press.isIgnored = true;
    press.element.addEventListener('touchend', (end) => end.cancelable && end.preventDefault(), { once: true });
  };

  const onMouseEvent = (event: MouseEvent): void => {
    const isOfLatest = event.isTrusted && event.detail > 0 && latest && event.timeStamp - latest.time < CLICK_DELAY_MS;
    if (!isOfLatest || !latest || (!hasStrayed(latest, event) && counts(latest, event.detail))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  const capture = { capture: true };
  window.addEventListener('pointerdown', onPointerDown, capture);
  window.addEventListener('pointermove', scrollWithFinger, capture);
  // Not captured, so that the table has had its turn.
  window.addEventListener('pointerup', onPointerUp);
  window.addEventListener('mousedown', onMouseEvent, capture);
  window.addEventListener('click', onMouseEvent, capture);
  window.addEventListener('keydown', stopHeldEnter, capture);
}

/** The kind of touch for which every browser sends a click. */
function isPlainTap({ hadCompany, travel, duration }: Press): boolean {
  return !hadCompany && travel <= STILL_PX && duration < HOLD_MS;
}

function counts(press: Press, clickCount = 0): boolean {
  const { element } = press;
  // Only the table knows what is drawn on the canvas, so it has judged this press already.
  if (element instanceof HTMLCanvasElement) return !press.isIgnored;
  const control = element.closest(CONTROL) ?? element;
  // The system counts a mouse's clicks by the player's own setting. In a text field, a double-click selects a word.
  const repeats = control.matches('[data-repeats], [type="text"], textarea') || (press.isMouse && clickCount === 1);
  const target: TapTarget = { id: control, box: control.getBoundingClientRect(), repeats };
  return press.tap(target);
}

/** A finger's click goes to whatever is under it by then, which the tap itself may have put there. */
function hasStrayed({ element }: Press, { target }: MouseEvent): boolean {
  return element instanceof HTMLCanvasElement && target !== element;
}

function activate({ element }: Press): void {
  const control = element.closest<HTMLElement>(CONTROL);
  control?.focus({ preventScroll: true });
  if (control instanceof HTMLSelectElement) control.showPicker?.();
  else (control ?? (element as HTMLElement)).click?.();
}

/** A held Enter presses the focused button again and again, and then whatever gets the focus next. */
function stopHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter' && !(event.target as Element).matches('[data-repeats]'))
    event.preventDefault();
}
