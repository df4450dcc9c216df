import { Sprite, Texture } from 'pixi.js';
import type { Art } from '../art/courts';
import type { Look } from '../art/look';
import { isPrint, type Picture } from '../art/picture';
import type { Point } from '../layout/box';
import { TextureCache } from './texture-cache';

interface Use {
  /** What the sprite does show, and where that texture comes from. */
  readonly picture: Picture;
  readonly cache: TextureCache;
}

/**
 * Puts pictures on sprites. After a change of size or look each sprite keeps its old texture, stretched, until
 * `prepareFrame` has had time to paint the new one. A print that is asked for too late in a frame waits for it too.
 */
export class Pictures {
  /** Until this time, a print that is asked for is painted at once. */
  deadline = Number.POSITIVE_INFINITY;
  private cache: TextureCache;
  private readonly oldCaches = new Set<TextureCache>();
  private readonly uses = new Map<Sprite, Use>();
  /** The pictures that sprites are waiting for. */
  private readonly wanted = new Map<Sprite, Picture>();

  constructor(
    readonly art: Art,
    look: Look,
  ) {
    this.cache = new TextureCache(look, art);
  }

  get look(): Look {
    return this.cache.look;
  }

  /** Says whether it is a change. */
  changeLook(look: Look): boolean {
    if (JSON.stringify(look) === JSON.stringify(this.look)) return false;
    this.repaint(look);
    return true;
  }

  repaint(look = this.look): void {
    this.oldCaches.add(this.cache);
    this.cache = new TextureCache(look, this.art);
    for (const [sprite, { picture, cache }] of this.uses) {
      this.stretch(sprite, cache);
      if (!this.wanted.has(sprite)) this.wanted.set(sprite, picture);
    }
  }

  /** Shows a picture with the card's corner at the sprite's origin, or hides the sprite. */
  dress(sprite: Sprite, picture: Picture | undefined): void {
    if (sprite.listenerCount('destroyed') === 0) sprite.on('destroyed', () => this.forget(sprite));
    sprite.visible = picture !== undefined;
    const use = this.uses.get(sprite);
    if (!picture) this.strip(sprite);
    else if (use && use.cache !== this.cache) this.wanted.set(sprite, picture);
    else if (isPrint(picture) && performance.now() > this.deadline && !this.cache.has(picture)) {
      // The same face in another size can stand in. Another face would mislead.
      if (!use || !isPrint(use.picture) || use.picture.face !== picture.face) this.strip(sprite);
      this.wanted.set(sprite, picture);
    } else this.show(sprite, picture);
  }

  /** To be called just before each frame is drawn. It paints until `deadline`, if any, and says whether more is left. */
  prepareFrame(deadline: number | undefined): boolean {
    if (deadline !== undefined) this.paintWanted(deadline);
    if (this.oldCaches.size > 0) this.dropUnusedCaches();
    for (const cache of [...this.oldCaches, this.cache]) cache.upload();
    return this.wanted.size > 0;
  }

  /** The nearest device pixel, where a picture stays crisp. */
  snap({ x, y }: Point): Point {
    const { resolution } = this.look;
    return { x: Math.round(x * resolution) / resolution, y: Math.round(y * resolution) / resolution };
  }

  /** Paints one picture at least, so that a device which is always late still gets them all. */
  private paintWanted(deadline: number): void {
    let hasPainted = false;
    for (const [sprite, picture] of this.wanted) {
      const needsPainting = !this.cache.has(picture);
      if (needsPainting && hasPainted && performance.now() >= deadline) continue;
      hasPainted ||= needsPainting;
      this.show(sprite, picture);
      // Or Pixi keeps its draw list, which names the old sheet, and binds that after it has been destroyed.
      if (sprite.parentRenderGroup) sprite.parentRenderGroup.structureDidChange = true;
    }
  }

  private dropUnusedCaches(): void {
    const used = new Set([...this.uses.values()].map(({ cache }) => cache));
    for (const cache of this.oldCaches) {
      if (used.has(cache)) continue;
      cache.destroy();
      this.oldCaches.delete(cache);
    }
  }

  private strip(sprite: Sprite): void {
    sprite.renderable = false;
    sprite.texture = Texture.EMPTY;
    this.forget(sprite);
  }

  private forget(sprite: Sprite): void {
    this.uses.delete(sprite);
    this.wanted.delete(sprite);
  }

  private show(sprite: Sprite, picture: Picture): void {
    this.wanted.delete(sprite);
    this.uses.set(sprite, { picture, cache: this.cache });
    sprite.renderable = true;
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
