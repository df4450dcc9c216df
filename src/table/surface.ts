import 'pixi.js/events';
import 'pixi.js/unsafe-eval';
import { type Container, type Renderer, Ticker, WebGLRenderer } from 'pixi.js';
import type { Size } from '../layout/box';

const LARGEST_CANVAS = 4096;
const RESTORE_PATIENCE_MS = 700;
/** The table has few sheets. Pixi's shader has a branch for each texture allowed, which slows its compiling and each pixel. */
const TEXTURES_PER_DRAW = 4;

const OPTIONS = {
  backgroundAlpha: 0,
  autoDensity: true,
  skipExtensionImports: true,
  eventFeatures: { wheel: false, globalMove: false },
};

async function start<Started extends Renderer>(renderer: Started): Promise<Started> {
  await renderer.init({ ...OPTIONS, ...windowSize() });
  // The canvas fills the window. Pixi would measure it for each event, which forces a layout after every move.
  renderer.events.mapPositionToPoint = (point, x, y): void => void Object.assign(point, { x, y });
  return renderer;
}

async function startCanvas(): Promise<Renderer> {
  const { CanvasRenderer } = await import('./canvas-renderer');
  return start(new CanvasRenderer());
}

async function startWebGl(): Promise<Renderer> {
  const renderer = await start(new WebGLRenderer());
  renderer.limits.maxBatchableTextures = TEXTURES_PER_DRAW;
  return renderer;
}

interface WindowSize extends Size {
  readonly resolution: number;
}

function windowSize(): WindowSize {
  const { clientWidth: width, clientHeight: height } = document.documentElement;
  return { width, height, resolution: Math.min(devicePixelRatio, LARGEST_CANVAS / Math.max(width, height, 1)) };
}

/** A canvas that fills the window: WebGL while that works, and Canvas 2D when it does not. */
export class Surface {
  /** Called when the picture has to be drawn afresh. */
  onBlank: () => void = () => {};
  private size: WindowSize;
  private fitted: WindowSize;
  private hasNewRenderer = false;

  private constructor(
    private readonly host: HTMLElement,
    private renderer: Renderer,
  ) {
    const { width, height, resolution } = renderer;
    this.size = this.fitted = { width, height, resolution };
    this.watchContext();
  }

  static async open(host: HTMLElement): Promise<Surface> {
    // Left alone, Pixi asks for 60 frames a second while nothing moves.
    Ticker.system.autoStart = false;
    Ticker.system.stop();
    return new Surface(host, await startWebGl().catch(startCanvas));
  }

  get resolution(): number {
    return this.size.resolution;
  }

  get hasDrawn(): boolean {
    return this.renderer.canvas.isConnected;
  }

  /** Whether the next drawing has to resize the canvas first. */
  get isResizeDue(): boolean {
    return this.fitted !== this.size;
  }

  /** Says whether the window has changed. The canvas follows when it is next drawn, since resizing wipes it. */
  measureWindow(): boolean {
    const size = windowSize();
    if (JSON.stringify(size) === JSON.stringify(this.size)) return false;
    this.size = size;
    return true;
  }

  draw(stage: Container): void {
    const { width, height, resolution } = this.size;
    if (this.isResizeDue) this.renderer.resize(width, height, resolution);
    this.fitted = this.size;
    // Pixi keeps the draw list that it made for the last renderer, which means nothing to the next.
    if (this.hasNewRenderer) stage.renderGroup.structureDidChange = true;
    this.hasNewRenderer = false;
    this.renderer.render(stage);

    // Only now, so that the browser does not spend a frame on a blank canvas.
    if (this.hasDrawn) return;
    const { canvas } = this.renderer;
    canvas.setAttribute('aria-hidden', 'true');
    // Pixi has set this to `none`, which would leave a player who has zoomed in with no way out.
    canvas.style.touchAction = 'pinch-zoom';
    this.host.prepend(canvas);
  }

  private watchContext(): void {
    const { canvas } = this.renderer;
    let giveUp = 0;
    canvas.addEventListener('webglcontextlost', () => {
      giveUp = window.setTimeout(() => this.fallBack(), RESTORE_PATIENCE_MS);
    });
    canvas.addEventListener('webglcontextrestored', () => {
      clearTimeout(giveUp);
      this.onBlank();
    });
  }

  private async fallBack(): Promise<void> {
    const replacement = await startCanvas();
    const lost = this.renderer;
    this.renderer = replacement;
    this.hasNewRenderer = true;
    lost.destroy({ removeView: true });
    this.onBlank();
  }
}
