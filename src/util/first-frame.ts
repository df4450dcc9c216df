/** Long enough to leave the deal its first moments. */
const SETTLING_MS = 300;

/** For work that start-up can do without. */
export function afterFirstFrame(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work, SETTLING_MS));
}
