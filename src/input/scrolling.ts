import { pointers } from './pointers';
import { type Press, STILL_PX } from './press';

/** How far down each box was scrolled when a press began to scroll it. */
const scrollsAtStart = new WeakMap<Press, number>();

/**
 * Lets a finger scroll a dialog, even from a button. The browser does that for a finger alone; beside a resting one it
 * would zoom instead, so then the scrolling is done here.
 */
export function scrollWithFinger(event: PointerEvent): void {
  const press = pointers.of(event);
  if (!press || press.isMouse || press.isIgnored || press.travel <= STILL_PX) return;
  const { element, start, point } = press;
  const isUpOrDown = Math.abs(point.y - start.y) >= Math.abs(point.x - start.x);
  if (element instanceof HTMLCanvasElement || !(isUpOrDown || scrollsAtStart.has(press))) return;
  const box = scrollingBoxOf(element);
  if (!box) return;

  if (!press.hadCompany) press.isClaimed = false;
  if (!pointers.isBesideResting(press)) return;
  press.isClaimed = true;
  const scrollAtStart = scrollsAtStart.get(press) ?? box.scrollTop;
  scrollsAtStart.set(press, scrollAtStart);
  if (!press.isWithinWobble) box.scrollTop = scrollAtStart + start.y - point.y;
}

function scrollingBoxOf(element: Element | null): Element | undefined {
  if (!element) return undefined;
  const scrolls = element.scrollHeight > element.clientHeight + 1 && getComputedStyle(element).overflowY === 'auto';
  return scrolls ? element : scrollingBoxOf(element.parentElement);
}
