import { type Container, Sprite, Texture } from 'pixi.js';
import { suitOf } from '../engine/card';
import type { PileId } from '../engine/pile';
import { pileById } from '../engine/pile';
import type { Scene } from '../layout/scene';
import { LAYERS } from './layers';
import { blankSprite, type Pictures } from './pictures';

const WIDER_THAN_ANY_WINDOW = 8192;

/** What is drawn besides the cards: the piles' empty places, and the scrim under a spread column. */
export class Backdrop {
  private readonly slots = new Map<PileId, { outline: Sprite; mark: Sprite }>();
  private readonly scrim = new Sprite({ texture: Texture.WHITE, tint: 0x06120e, alpha: 0.78, zIndex: LAYERS.scrim });

  constructor(private readonly layer: Container) {
    this.scrim.setSize(WIDER_THAN_ANY_WINDOW);
    layer.addChild(this.scrim);
  }

  arrange({ position, piles, marks, spread }: Scene, pictures: Pictures): void {
    this.scrim.visible = spread !== undefined;
    for (const { outline, mark } of this.slots.values()) outline.visible = mark.visible = false;
    for (const { id: pile, slot } of piles) {
      const base = pileById(position.piles, pile)?.base;
      const { outline, mark } = this.slots.get(pile) ?? this.addSlot(pile);
      pictures.dress(outline, base ? { suit: suitOf(base) } : 'slot');
      pictures.dress(mark, marks.get(pile));
      outline.position = mark.position = pictures.snap(slot);
    }
  }

  private addSlot(pile: PileId): { outline: Sprite; mark: Sprite } {
    const slot = { outline: blankSprite(), mark: blankSprite() };
    this.layer.addChild(slot.outline, slot.mark);
    this.slots.set(pile, slot);
    return slot;
  }
}
