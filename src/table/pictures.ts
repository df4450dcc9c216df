import { Sprite, Texture } from 'pixi.js';
import type { Art } from '../art/courts';
import type { Look } from '../art/look';
import type { Picture } from '../art/picture';
import type { Point } from '../layout/box';
import { TextureCache } from './texture-cache';

/** Short enough to leave a slow phone its frames and its input. */
const REPAINT_MS_PER_FRAME = 6;

interface Use {
  /** What the sprite should show. */
  readonly picture: Picture;
  /** Where the texture that it does show comes from. */
  readonly cache: TextureCache;
}

/**
 * Puts pictures on sprites. After a change of size or look each sprite keeps its old texture, stretched,
 * until `prepareFrame` has had time to paint the new one.
 */
export class Pictures {
  private cache: TextureCache;
  private readonly oldCaches = new Set<TextureCache>();
  private readonly uses = new Map<Sprite, Use>();

  constructor(
    private readonly art: Art,
    look: Look,
  ) {
    this.cache = new TextureCache(look, art);
  }

  get look(): Look {
    return this.cache.look;
  }

  changeLook(look: Look): void {
    if (JSON.stringify(look) === JSON.stringify(this.look)) return;
    this.oldCaches.add(this.cache);
    this.cache = new TextureCache(look, this.art);
    this.forgetDestroyed();
    for (const [sprite, { cache }] of this.uses) this.stretch(sprite, cache);
  }

  /** Shows a picture with the card's corner at the sprite's origin, or hides the sprite. */
  dress(sprite: Sprite, picture: Picture | undefined): void {
    sprite.visible = picture !== undefined;
    const cache = this.uses.get(sprite)?.cache;
    if (!picture) {
      sprite.texture = Texture.EMPTY;
      this.uses.delete(sprite);
    } else if (cache && cache !== this.cache) this.uses.set(sprite, { picture, cache });
    else this.show(sprite, picture);
  }

  /** To be called just before each frame is drawn. Says whether old textures still stand in, so that another is needed. */
  prepareFrame(): boolean {
    this.forgetDestroyed();
    if (this.oldCaches.size > 0) this.replaceOldTextures();
    this.cache.upload();
    return this.oldCaches.size > 0;
  }

  /** The nearest device pixel, where a picture stays crisp. */
  snap({ x, y }: Point): Point {
    const { resolution } = this.look;
    return { x: Math.round(x * resolution) / resolution, y: Math.round(y * resolution) / resolution };
  }

  private replaceOldTextures(): void {
    const end = performance.now() + REPAINT_MS_PER_FRAME;
    const unused = new Set(this.oldCaches);
    for (const [sprite, { picture, cache }] of this.uses) {
      if (cache === this.cache) continue;
      if (performance.now() >= end) {
        unused.delete(cache);
        continue;
      }
      this.show(sprite, picture);
      // Or Pixi keeps its draw list, which names the old sheet, and binds that after it has been destroyed.
      if (sprite.parentRenderGroup) sprite.parentRenderGroup.structureDidChange = true;
    }
    for (const cache of this.oldCaches) cache.upload();
    for (const cache of unused) {
      cache.destroy();
      this.oldCaches.delete(cache);
    }
  }

  private forgetDestroyed(): void {
    for (const sprite of this.uses.keys()) if (sprite.destroyed) this.uses.delete(sprite);
  }

  private show(sprite: Sprite, picture: Picture): void {
    this.uses.set(sprite, { picture, cache: this.cache });
    sprite.texture = this.cache.textureOf(picture);
    sprite.anchor.copyFrom(sprite.texture.defaultAnchor as Point);
    this.stretch(sprite, this.cache);
  }

  private stretch(sprite: Sprite, { look: painted }: TextureCache): void {
    sprite.scale.set(this.look.width / painted.width / painted.resolution);
  }
}

export function blankSprite(): Sprite {
  return new Sprite({ visible: false });
}
