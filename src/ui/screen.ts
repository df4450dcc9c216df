import type { Settings } from '../game/settings';
import type { Viewport } from '../layout/zones';
import { nextTask } from '../util/slices';
import { setAttribute } from './dom';

/** A dock that empties this soon after a press or a key has done so in answer to it. */
const ANSWER_MS = 600;

/** Watches the window: how much room the table has, how dense its pixels are, and whether it is dark. */
export class Screen {
  onChange: () => void = () => {};
  private measured: Viewport | undefined;
  private readonly prefersDark = matchMedia('(prefers-color-scheme: dark)');
  private readonly landscape = matchMedia('(orientation: landscape)');
  /** As in rail.css. */
  private readonly low = matchMedia('(max-height: 499px)');
  private lastInput = 0;
  private isDockStale = false;

  constructor(
    private readonly area: HTMLElement,
    private readonly dock: HTMLElement,
  ) {
    // In a task of its own: laying out may resize the dock, which an observer must not do while it is being told.
    const observer = new ResizeObserver(() => {
      const [was, now] = [this.measured, this.measure()];
      // A message that times out leaves its room empty until the next move, so that no card shifts under a thumb.
      this.isDockStale = now.dockHeight < (was?.dockHeight ?? 0) && performance.now() - this.lastInput > ANSWER_MS;
      const wanted = this.isDockStale ? { ...now, dockHeight: was?.dockHeight } : now;
      if (JSON.stringify(wanted) !== JSON.stringify(was)) void nextTask().then(() => this.remeasure());
    });
    for (const input of ['pointerup', 'keydown']) {
      window.addEventListener(input, () => this.noteInput(), { capture: true });
    }
    observer.observe(area);
    observer.observe(dock);
    window.addEventListener('resize', () => this.remeasure());
    this.prefersDark.addEventListener('change', () => this.onChange());
    this.watchDensity();
  }

  /** Measured once for each change, so that a move never forces a layout. */
  get viewport(): Viewport {
    this.measured ??= this.measure();
    return this.measured;
  }

  /** Applies the settings that change the page's look, and says whether it is dark. */
  dress({ theme, table, leftHanded }: Settings): boolean {
    const root = document.documentElement;
    const isDark = theme === 'system' ? this.prefersDark.matches : theme === 'dark';
    const look = {
      'data-theme': isDark ? 'dark' : 'light',
      'data-table': table,
      'data-hand': leftHanded ? 'left' : 'right',
    };
    if (Object.entries(look).every(([name, value]) => root.getAttribute(name) === value)) return isDark;

    for (const [name, value] of Object.entries(look)) setAttribute(root, name, value);
    const felt = getComputedStyle(root).getPropertyValue('--felt-edge');
    document.querySelector('meta[name="theme-color"]')?.setAttribute('content', felt.trim());
    this.measured = undefined;
    return isDark;
  }

  /** For when the cards are moving anyway. */
  releaseDock(): void {
    if (this.isDockStale) this.measured = undefined;
    this.isDockStale = false;
  }

  private noteInput(): void {
    this.lastInput = performance.now();
  }

  private measure(): Viewport {
    const { x, y, width, height } = this.area.getBoundingClientRect();
    const shape = !this.landscape.matches ? 'upright' : this.low.matches ? 'sideways' : 'wide';
    return { area: { x, y, width, height }, shape, dockHeight: this.dock.offsetHeight };
  }

  private remeasure(): void {
    this.measured = undefined;
    this.onChange();
  }

  private watchDensity(): void {
    const onChange = (): void => {
      this.watchDensity();
      this.remeasure();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, { once: true });
  }
}
