import 'pixi.js/events';
import 'pixi.js/unsafe-eval';
import { type Container, type Renderer, Ticker, WebGLRenderer } from 'pixi.js';

const LARGEST_CANVAS = 4096;
const RESTORE_PATIENCE_MS = 700;
const PREFETCH_AFTER_MS = 1500;
/** The table has few sheets. Pixi's shader has a branch for each texture allowed, which slows its compiling and each pixel. */
const TEXTURES_PER_DRAW = 4;

const OPTIONS = {
  backgroundAlpha: 0,
  autoDensity: true,
  skipExtensionImports: true,
  eventFeatures: { wheel: false, globalMove: false },
};

async function startCanvas(): Promise<Renderer> {
  const { CanvasRenderer } = await import('./canvas-renderer');
  const renderer = new CanvasRenderer();
  await renderer.init({ ...OPTIONS, ...windowSize() });
  return renderer;
}

async function startWebGl(): Promise<Renderer> {
  const renderer = new WebGLRenderer();
  await renderer.init({ ...OPTIONS, ...windowSize() });
  renderer.limits.maxBatchableTextures = TEXTURES_PER_DRAW;
  return renderer;
}

function windowSize(): { width: number; height: number; resolution: number } {
  const { clientWidth: width, clientHeight: height } = document.documentElement;
  return { width, height, resolution: Math.min(devicePixelRatio, LARGEST_CANVAS / Math.max(width, height, 1)) };
}

/** A canvas that fills the window: WebGL while that works, and Canvas 2D when it does not. */
export class Surface {
  /** Called when the picture has to be drawn afresh. */
  onBlank: () => void = () => {};
  private fitted = '';
  private hasNewRenderer = false;

  private constructor(
    private readonly host: HTMLElement,
    private renderer: Renderer,
  ) {
    this.watchContext();
  }

  static async open(host: HTMLElement): Promise<Surface> {
    // Left alone, Pixi asks for 60 frames a second while nothing moves.
    Ticker.system.autoStart = false;
    Ticker.system.stop();
    // An update removes old chunks, so the fallback is fetched long before it may be needed.
    setTimeout(() => import('./canvas-renderer').catch(() => {}), PREFETCH_AFTER_MS);
    return new Surface(host, await startWebGl().catch(startCanvas));
  }

  get resolution(): number {
    return this.renderer.resolution;
  }

  fitWindow(): void {
    const { width, height, resolution } = windowSize();
    const size = `${width} ${height} ${resolution}`;
    if (size !== this.fitted) this.renderer.resize(width, height, resolution);
    this.fitted = size;
  }

  draw(stage: Container): void {
    // Pixi keeps the draw list that it made for the last renderer, which means nothing to the next.
    if (this.hasNewRenderer) stage.renderGroup.structureDidChange = true;
    this.hasNewRenderer = false;
    this.renderer.render(stage);

    // Only now, so that the browser does not spend a frame on a blank canvas.
    const { canvas } = this.renderer;
    if (canvas.isConnected) return;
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
