import type { Settings } from '../game/settings';
import type { Viewport } from '../layout/zones';
import { nextTask } from '../util/slices';
import { setAttribute } from './dom';

/** Watches the window: how much room the table has, how dense its pixels are, and whether it is dark. */
export class Screen {
  onChange: () => void = () => {};
  private measured: Viewport | undefined;
  private readonly prefersDark = matchMedia('(prefers-color-scheme: dark)');
  private readonly landscape = matchMedia('(orientation: landscape)');

  constructor(
    private readonly area: HTMLElement,
    private readonly dock: HTMLElement,
  ) {
    // In a task of its own: laying out may resize the dock, which an observer must not do while it is being told.
    const observer = new ResizeObserver(() => {
      if (JSON.stringify(this.measure()) !== JSON.stringify(this.measured))
        void nextTask().then(() => this.remeasure());
    });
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

  private measure(): Viewport {
    const { x, y, width, height } = this.area.getBoundingClientRect();
    return { area: { x, y, width, height }, landscape: this.landscape.matches, dockHeight: this.dock.offsetHeight };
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
