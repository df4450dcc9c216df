import { CanvasSource, ExtensionType, extensions, type GLTextureUploader, type GlTexture } from 'pixi.js';
import { type Context2D, createContext } from '../art/canvas';
import { type Box, boundsOf, type Size } from '../layout/box';

const UPLOADER = 'sheet';

/** A canvas that gains pictures one by one. Pixi would send all of it to the GPU for each; this sends what is new. */
export class Sheet extends CanvasSource {
  override uploadMethodId = UPLOADER;
  readonly ctx: Context2D;
  /** Where its pictures are, oldest first. */
  readonly painted: Box[] = [];

  constructor({ width, height }: Size) {
    const ctx = createContext(width, height);
    super({ resource: ctx.canvas });
    this.ctx = ctx;
  }

  override destroy(): void {
    super.destroy();
    // Safari counts a canvas against its memory limit until it is shrunk.
    this.ctx.canvas.width = 0;
  }

  /** Drawn, not read as pixels, which browsers that resist fingerprinting would scramble. */
  copyOf({ x, y, width, height }: Box): HTMLCanvasElement {
    copy ??= createContext(width, height);
    Object.assign(copy.canvas, { width, height });
    copy.drawImage(this.ctx.canvas, -x, -y);
    return copy.canvas;
  }
}

let copy: Context2D | undefined;

/** How many of its sheet's pictures each texture has. After a lost context the textures are new, and have none. */
const sent = new WeakMap<GlTexture, number>();

const uploader: GLTextureUploader = {
  id: UPLOADER,
  upload(sheet: Sheet, texture, gl): void {
    const { target, internalFormat, format, type } = texture;
    const count = sent.get(texture);
    if (!count) gl.texImage2D(target, 0, internalFormat, sheet.pixelWidth, sheet.pixelHeight, 0, format, type, null);
    for (const box of count ? sheet.painted.slice(count) : [boundsOf(sheet.painted)]) {
      gl.texSubImage2D(target, 0, box.x, box.y, format, type, sheet.copyOf(box));
    }
    sent.set(texture, sheet.painted.length);
  },
};

extensions.add({ ...uploader, extension: { type: ExtensionType.TextureUploaderWebGL, name: UPLOADER } });
