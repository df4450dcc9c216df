import type { Container } from 'pixi.js';
import type { Card } from '../engine/card';
import type { GameEvent } from '../game/state';
import { faceDownKey } from '../game/view';
import type { Point } from '../layout/box';
import type { Scene, Spot } from '../layout/scene';
import { CardSprite } from './card-sprite';
import type { Pictures } from './pictures';

const AUTO_MOVE_GAP_MS = 110;
const LONGEST_PROCESSION_MS = 900;
const DEAL_GAP_MS = 7;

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

    for (const sprite of this.sprites) sprite.isAtRest = false;
    const delays = delaysFor(event);
    const dealOrder = transition === 'deal' ? [...spots].sort((a, b) => a.depth - b.depth) : [];
    const pairs = pair(spots, this.sprites);
    for (const pile of scene.piles) stack(pile.spots.map((spot) => pairs.get(spot) as CardSprite));
    for (const [spot, sprite] of pairs) {
      sprite.mark = scene.marks.get(spot.card ?? faceDownKey(spot.pile, spot.depth));
      if (transition === 'jump') sprite.jump(spot);
      else if (transition === 'travel') sprite.travel(spot, now + (delays.get(spot.card) ?? 0));
      else sprite.dealFrom(dealersHand(scene), spot, now + dealOrder.indexOf(spot) * DEAL_GAP_MS);
    }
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
 * Gives each spot a sprite: the one that shows its card, else the one in its place, else any.
 * The table is never told which face-down card is which, so a turn-up is "the sprite in its place".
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
  for (const [index, spot] of spots.filter((one) => !pairs.has(one)).entries()) {
    pairs.set(spot, free[index] as CardSprite);
  }
  return pairs;
}

/** Tells each sprite of a pile which one lies on it. */
function stack(sprites: readonly CardSprite[]): void {
  for (const [depth, sprite] of sprites.entries()) sprite.cover = sprites[depth + 1];
}

/** Automatic moves leave one after another, so that the eye can follow them. */
function delaysFor(event: GameEvent | undefined): Map<Card | null, number> {
  if (!event || !('turn' in event) || event.type === 'undone') return new Map();
  const { moves } = event.turn;
  const gap = Math.min(AUTO_MOVE_GAP_MS, LONGEST_PROCESSION_MS / moves.length);
  return new Map(moves.flatMap(({ card }, index) => (card ? [[card, index * gap]] : [])));
}

function dealersHand({ frame: { lanes, card } }: Scene): Point {
  const middle = lanes[Math.floor(lanes.length / 2)];
  return middle ? { x: middle.x, y: middle.y + middle.height - card.height } : { x: 0, y: 0 };
}
