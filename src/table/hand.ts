import type { Card } from '../engine/card';
import { placeOf } from '../engine/move';
import type { AnyPile } from '../engine/pile';
import { pileHolding } from '../engine/pile';
import { isLegal } from '../engine/rules';
import type { Intent } from '../game/state';
import type { Point } from '../layout/box';
import { placeAt, type Scene, type Spot } from '../layout/scene';
import type { CardSprite } from './card-sprite';
import type { Cards } from './cards';
import type { Hand } from './gestures';

export interface HandContext {
  readonly cards: Cards;
  scene(): Scene;
  dispatch(intent: Intent): void;
  redraw(): void;
}

interface Drag {
  readonly card: Card;
  /** Each carried sprite, with its corner's offset from the pointer. The lifted card comes first. */
  readonly group: readonly { sprite: CardSprite; offset: Point }[];
}

/** Turns gestures into intents, and keeps a dragged group under the pointer. */
export class PlayersHand implements Hand {
  private drag: Drag | undefined;

  constructor(private readonly table: HandContext) {}

  tap({ card }: Spot): void {
    if (card) this.table.dispatch({ type: 'tap', card });
  }

  tapTable(): void {
    const { spread, pickedUp } = this.table.scene();
    if (spread !== undefined) this.table.dispatch({ type: 'spread' });
    if (pickedUp) this.table.dispatch({ type: 'spotlight' });
  }

  hold({ card }: Spot): void {
    if (!card || !this.table.scene().settings.cardFinder) return;
    this.table.dispatch({ type: 'spotlight', spotlight: { kind: 'finder', card } });
  }

  lift({ card, box }: Spot, grip: Point): void {
    if (!card || !this.table.scene().playable) return;
    // A spread column folds away, to show where the group can go.
    if (this.table.scene().spread !== undefined) this.table.dispatch({ type: 'spread' });
    this.table.dispatch({ type: 'spotlight', spotlight: { kind: 'dragged', card } });

    const sprites = this.table.cards.groupOf(card);
    const topOf = (sprite: CardSprite | undefined): number => sprite?.spot?.box.y ?? 0;
    const group = sprites.map((sprite) => ({
      sprite,
      offset: { x: box.x - grip.x, y: box.y - grip.y + topOf(sprite) - topOf(sprites[0]) },
    }));
    this.drag = { card, group };
  }

  carry(pointer: Point): void {
    const now = performance.now();
    for (const { sprite, offset } of this.drag?.group ?? []) {
      sprite.carry({ x: pointer.x + offset.x, y: pointer.y + offset.y }, now);
    }
    this.table.redraw();
  }

  letGo(pointer?: Point): void {
    const { drag } = this;
    this.drag = undefined;
    for (const { sprite } of drag?.group ?? []) sprite.carry(undefined, performance.now());
    this.table.dispatch((drag && pointer && this.dropIntent(drag, pointer)) ?? { type: 'spotlight' });
  }

  private dropIntent({ card, group }: Drag, pointer: Point): Intent | undefined {
    const scene = this.table.scene();
    const { frame, position } = scene;
    const source = pileHolding(position.piles, card) as AnyPile;
    const from = source.id;
    const underPointer = placeAt(scene, pointer);
    // A card held by its edge is over one lane while the finger is over the next; either will do.
    const middle = pointer.x + (group[0]?.offset.x ?? 0) + frame.card.width / 2;
    const places = [underPointer, placeAt(scene, { x: middle, y: pointer.y })];
    const to =
      places.find((place) => place !== undefined && isLegal(position, { card, from, to: place })) ?? underPointer;
    return to === undefined || to === placeOf(source) ? undefined : { type: 'move', move: { card, from, to } };
  }
}
