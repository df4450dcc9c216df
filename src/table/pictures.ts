import { CanvasSource, Rectangle, Sprite, Texture } from 'pixi.js';
import type { Point } from '../layout/box';
import { type Art, type Deck, type DeckStyle, type Picture, paintDeck } from './art/deck';

/** The painted deck as textures, for one size and style of card. */
export class Pictures {
  private readonly deck: Deck;
  private readonly sources: CanvasSource[];
  private readonly textures = new Map<Picture, Texture>();

  constructor(
    art: Art,
    readonly style: DeckStyle,
  ) {
    this.deck = paintDeck(art, style);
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
    if (sprite.texture === texture) return;
    sprite.texture = texture;
    sprite.visible = picture !== undefined;
    if (!picture) return;
    const margin = this.deck.margin * this.deck.resolution;
    sprite.anchor.set(margin / texture.width, margin / texture.height);
    sprite.scale.set(1 / this.deck.resolution);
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
