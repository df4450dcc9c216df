import { Rectangle, Texture } from 'pixi.js';
import type { Art } from '../art/courts';
import type { Look } from '../art/look';
import { extentOf, type Picture, paintPicture } from '../art/picture';
import { Sheet } from './sheet';
import { SheetPacker } from './sheet-packer';

/** Small, since most of the last sheet is never filled. */
const SHEET_CARDS = { across: 5, down: 4 };
/** The largest canvas and texture that every phone allows. */
const LARGEST = 4096;

/** The pictures of one look. Each is painted when it is first asked for, to be shown pixel for pixel. */
export class TextureCache {
  private readonly textures = new Map<string, Texture>();
  private readonly sheets: Sheet[] = [];
  private readonly changed = new Set<Sheet>();
  private readonly packer: SheetPacker;

  constructor(
    readonly look: Look,
    private readonly art: Art,
  ) {
    const card = extentOf('back', look);
    this.packer = new SheetPacker({
      width: Math.min(card.width * SHEET_CARDS.across, LARGEST),
      height: Math.min(card.height * SHEET_CARDS.down, LARGEST),
    });
  }

  has(picture: Picture): boolean {
    return this.textures.has(JSON.stringify(picture));
  }

  /** Its default anchor is the card's corner. */
  textureOf(picture: Picture): Texture {
    const key = JSON.stringify(picture);
    const texture = this.textures.get(key) ?? this.paint(picture);
    this.textures.set(key, texture);
    return texture;
  }

  /** Has the renderer take up what was painted since the last call. */
  upload(): void {
    for (const sheet of this.changed) sheet.update();
    this.changed.clear();
  }

  // Pixi's own collector runs on the ticker, which is stopped.
  destroy(): void {
    for (const texture of this.textures.values()) texture.destroy();
    for (const sheet of this.sheets) sheet.destroy();
  }

  private paint(picture: Picture): Texture {
    const { width, height, margin } = extentOf(picture, this.look);
    const { sheet: number, x, y } = this.packer.place({ width, height });
    this.sheets[number] ??= new Sheet(this.packer.size);
    const sheet = this.sheets[number];
    paintPicture(sheet.ctx, x + margin, y + margin, picture, this.look, this.art);
    // A browser only notes what is drawn until a pixel is read. Reading one lets the caller see what the picture cost.
    sheet.ctx.getImageData(0, 0, 1, 1);
    const frame = new Rectangle(x, y, width, height);
    sheet.painted.push(frame);
    this.changed.add(sheet);
    const defaultAnchor = { x: margin / width, y: margin / height };
    return new Texture({ source: sheet, frame, defaultAnchor });
  }
}
