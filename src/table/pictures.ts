import { CanvasSource, Rectangle, Sprite, Texture } from 'pixi.js';
import type { Point } from '../layout/box';
import type { Deck, DeckStyle, Picture } from './art/deck';

/** The painted deck as textures, for one size and style of card. */
export class Pictures {
  /** What the table wants. Where the deck was painted for another size, it is stretched. */
  style: DeckStyle;
  private readonly sources: CanvasSource[];
  private readonly textures = new Map<Picture, Texture>();

  constructor(readonly deck: Deck) {
    this.style = deck.style;
    this.sources = this.deck.sheets.map((resource) => new CanvasSource({ resource }));
    for (const [picture, { sheet, x, y, width, height }] of this.deck.frames) {
      this.textures.set(
        picture,
        new Texture({ source: this.sources[sheet], frame: new Rectangle(x, y, width, height) }),
      );
    }
  }

  /** Shows a picture with the card's corner at the sprite's origin, or hides the sprite. */
  dress(sprite: Sprite, picture: Picture | undefined): void {
    const texture = (picture && this.textures.get(picture)) ?? Texture.EMPTY;
    sprite.texture = texture;
    sprite.visible = picture !== undefined;
    if (!picture) return;
    const { margin, style: painted } = this.deck;
    sprite.anchor.set(margin / texture.width, margin / texture.height);
    sprite.scale.set(this.style.width / painted.width / painted.resolution);
  }

  /** The nearest device pixel, where a picture stays crisp. */
  snap({ x, y }: Point): Point {
    const { resolution } = this.style;
    return { x: Math.round(x * resolution) / resolution, y: Math.round(y * resolution) / resolution };
  }

  // Pixi's own collector runs on the ticker, which is stopped.
  destroy(): void {
    for (const texture of this.textures.values()) texture.destroy();
    for (const source of this.sources) source.destroy();
    // Safari counts a canvas against its memory limit until it is shrunk.
    for (const sheet of this.deck.sheets) sheet.width = 0;
  }
}

export function blankSprite(): Sprite {
  return new Sprite({ visible: false });
}
