import type { Container, Sprite } from 'pixi.js';
import type { Picture } from '../art/picture';
import { rankOf, suitOf } from '../engine/card';
import { DRAW } from '../engine/move';
import { type AnyPile, isEmpty, type PileId, pileById } from '../engine/pile';
import type { AnyPosition } from '../engine/position';
import { isLegal } from '../engine/rules';
import type { Scene } from '../layout/scene';
import { blankSprite, type Pictures } from './pictures';

interface Slot {
  readonly outline: Sprite;
  readonly mark: Sprite;
}

/** The piles' empty places, drawn under the cards. */
export class Backdrop {
  private readonly slots = new Map<PileId, Slot>();

  constructor(private readonly layer: Container) {}

  arrange({ position, piles, marks }: Scene, pictures: Pictures): void {
    for (const { outline, mark } of this.slots.values()) outline.visible = mark.visible = false;
    for (const { id, slot } of piles) {
      const pile = pileById(position.piles, id) as AnyPile;
      const { outline, mark } = this.slots.get(id) ?? this.addSlot(id);
      pictures.dress(outline, pictureOf(pile, position));
      pictures.dress(mark, isEmpty(pile) ? marks.get(id) : undefined);
      outline.position = mark.position = pictures.snap(slot);
    }
  }

  private addSlot(pile: PileId): Slot {
    const slot = { outline: blankSprite(), mark: blankSprite() };
    this.layer.addChild(slot.outline, slot.mark);
    this.slots.set(pile, slot);
    return slot;
  }
}

function pictureOf({ kind, base }: AnyPile, position: AnyPosition): Picture {
  if (base) return { suit: suitOf(base), base: position.variant.dealsBase ? rankOf(base) : undefined };
  if (kind === 'stock')
    return position.variant.stock?.isEndless && isLegal(position, DRAW) ? 'slot-recycle' : 'slot-spent';
  if (kind === 'foundation') return {};
  return kind === 'column' ? 'slot' : `slot-${kind}`;
}
