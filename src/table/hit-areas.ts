import { Container, Rectangle } from 'pixi.js';
import { isWon } from '../engine/position';
import type { Scene, Spot } from '../layout/scene';

/** Pixi hit areas for the cards that can be lifted. They sit where the cards belong, not where sprites fly. */
export class HitAreas {
  readonly layer = new Container();
  private readonly spots = new Map<Container, Spot>();

  arrange({ piles, frame, position }: Scene): void {
    // A touch on a won game skips the celebration; it must not take a King back too.
    const reachable = isWon(position) ? [] : piles.flatMap(({ spots }) => spots.filter((spot) => spot.reachable));
    while (this.layer.children.length < reachable.length) {
      this.layer.addChild(new Container({ cursor: 'grab', hitArea: new Rectangle() }));
    }
    // The gaps between columns belong to the cards beside them.
    const slack = Math.min(((frame.lanes[0]?.width ?? 0) - frame.card.width) / 2, 8);
    this.spots.clear();
    for (const [index, area] of this.layer.children.entries()) {
      const spot = reachable[index];
      area.eventMode = spot ? 'static' : 'none';
      if (!spot) continue;
      const { x, y, width, height } = spot.box;
      (area.hitArea as Rectangle).set(x - slack, y, width + 2 * slack, height);
      this.spots.set(area, spot);
    }
  }

  spotOf(area: Container): Spot | undefined {
    return this.spots.get(area);
  }
}
