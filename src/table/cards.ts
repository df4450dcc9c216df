import type { Container } from 'pixi.js';
import type { Card } from '../engine/card';
import { STOCK } from '../engine/pile';
import type { GameEvent } from '../game/state';
import { faceDownKey } from '../game/view';
import { bottomOf, type Point } from '../layout/box';
import type { Scene, Spot } from '../layout/scene';
import { CardSprite } from './card-sprite';
import { delaysFor } from './delays';
import type { Pictures } from './pictures';

const DEAL_MS = 400;

/** How cards get to a new scene: at once, from the dealer's hand, or from where they are. */
export type Transition = 'jump' | 'deal' | 'travel';

/** The sprites of the whole deck, kept in step with the scene. */
export class Cards {
  readonly sprites: CardSprite[] = [];

  constructor(private readonly layer: Container) {}

  arrange(scene: Scene, transition: Transition, now: number, event?: GameEvent): void {
    const spots = scene.piles.flatMap((pile) => pile.spots);
    while (this.sprites.length < spots.length) {
      const sprite = new CardSprite();
      this.sprites.push(sprite);
      this.layer.addChild(sprite.node);
    }

    for (const spare of this.sprites.splice(spots.length)) spare.node.destroy({ children: true });

    const dealOrder =
      transition === 'deal' ? spots.filter(({ pile }) => pile !== STOCK).sort((a, b) => a.depth - b.depth) : [];
    const pairs = pair(spots, this.sprites);
    const delays = delaysFor(pairs, scene, event);
    const stockTop = scene.piles.find(({ id }) => id === STOCK)?.spots.at(-1);
    for (const pile of scene.piles) stack(pile.spots.map((spot) => pairs.get(spot) as CardSprite));
    for (const [spot, sprite] of pairs) {
      const marked = spot.card ?? (spot === stockTop ? STOCK : faceDownKey(spot.pile, spot.depth));
      sprite.setMarks(scene.marks.get(marked), spot.card ? scene.mobility.get(spot.card) : undefined);
      if (transition === 'jump' || (transition === 'deal' && spot.pile === STOCK)) sprite.jump(spot);
      else if (transition === 'travel') sprite.travel(spot, now + (delays.get(spot) ?? 0));
      else sprite.dealFrom(dealersHand(scene), spot, now + (dealOrder.indexOf(spot) / dealOrder.length) * DEAL_MS);
    }
  }

  /** Has every card drawn afresh, though none has moved. */
  refresh(): void {
    for (const sprite of this.sprites) sprite.isAtRest = false;
  }

  /** Draws the cards as they are at `now`, and says whether any still has moving to do. */
  pose(now: number, pictures: Pictures): boolean {
    let isMoving = false;
    for (const sprite of this.sprites) {
      sprite.pose(now, pictures);
      isMoving ||= !sprite.isAtRest;
    }
    return isMoving;
  }

  /** The sprites of a card and all that lies on it, deepest first. */
  groupOf(card: Card): CardSprite[] {
    const base = this.sprites.find(({ spot }) => spot?.card === card)?.spot;
    const depthOf = ({ spot }: CardSprite): number => spot?.depth ?? 0;
    return this.sprites
      .filter((sprite) => base && sprite.spot?.pile === base.pile && depthOf(sprite) >= base.depth)
      .sort((a, b) => depthOf(a) - depthOf(b));
  }
}

/**
 * Gives each spot a sprite: the one that shows its card, else the one in its place, else the uppermost that is left.
 * The table is never told which face-down card is which, so a turn-up is "the sprite in its place", and the
 * cards of a draw are the sprites that the stock no longer needs.
 */
function pair(spots: readonly Spot[], sprites: readonly CardSprite[]): Map<Spot, CardSprite> {
  const pairs = new Map<Spot, CardSprite>();
  let free = sprites;
  const matchBy = (keyOf: (spot: Spot) => string | null): void => {
    const byKey = new Map(free.map((sprite) => [sprite.spot && keyOf(sprite.spot), sprite]));
    byKey.delete(null);
    for (const spot of spots) {
      const sprite = pairs.has(spot) ? undefined : byKey.get(keyOf(spot));
      if (sprite) pairs.set(spot, sprite);
    }
    const taken = new Set(pairs.values());
    free = free.filter((sprite) => !taken.has(sprite));
  };
  matchBy(({ card }) => card);
  matchBy(({ pile, depth }) => `${pile} ${depth}`);
  const uppermostFirst = [...free].sort((a, b) => (b.spot?.depth ?? 0) - (a.spot?.depth ?? 0));
  for (const [index, spot] of spots.filter((one) => !pairs.has(one)).entries()) {
    pairs.set(spot, uppermostFirst[index] as CardSprite);
  }
  return pairs;
}

/** Tells each sprite of a pile which one lies on it. */
function stack(sprites: readonly CardSprite[]): void {
  for (const [depth, sprite] of sprites.entries()) sprite.cover = sprites[depth + 1];
}

/** Cards are dealt from the stock, or from the foot of the table. */
function dealersHand({ piles, frame: { columns, card } }: Scene): Point {
  const stock = piles.find(({ id }) => id === STOCK);
  return stock?.slot ?? { x: columns.x + (columns.width - card.width) / 2, y: bottomOf(columns) - card.height };
}
