/** A stretch of time on the frame clock. */
export interface Span {
  readonly start: number;
  readonly duration: number;
}

export const OVER: Span = { start: 0, duration: 0 };

/** From 0 before the span to 1 after it. */
export function progress({ start, duration }: Span, now: number): number {
  if (now >= start + duration) return 1;
  return now <= start ? 0 : (now - start) / duration;
}

export function easeOut(t: number): number {
  return 1 - (1 - t) ** 3;
}

export function easeInOut(t: number): number {
  return t * t * (3 - 2 * t);
}

/** Up from 0 to 1 and down again. */
export function arc(t: number): number {
  return 4 * t * (1 - t);
}

export function mix(from: number, to: number, t: number): number {
  return from + (to - from) * t;
}
