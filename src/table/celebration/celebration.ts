import { Container } from 'pixi.js';
import { type Card, SUITS, type Suit } from '../../engine/card';
import { boundsOf, type Size } from '../../layout/box';
import type { Scene } from '../../layout/scene';
import { CardPicture } from '../card-picture';
import { blankSprite, type Pictures } from '../pictures';
import { CELEBRATION_MS, CONFETTI_COUNT, cardPose, confettoPose, launchTime, type Pose, type WonCard } from './paths';

const CONFETTI_COLOURS = ['#ffd24a', '#ffffff', '#ff7a8a', '#7fe7ff', '#ffa53d'];

/** The won cards in flight, with confetti. They are copies: the table hides its own cards meanwhile. */
export class Celebration {
  readonly node = new Container({ eventMode: 'none' });
  private readonly confetti: Container[];
  private readonly cards: CardPicture[];

  constructor(
    scene: Scene,
    private readonly pictures: Pictures,
    private readonly start: number,
  ) {
    this.cards = wonCards(scene, pictures.look).map(() => new CardPicture());
    this.confetti = Array.from({ length: CONFETTI_COUNT }, (_, index) => {
      const sprite = blankSprite();
      const colour = CONFETTI_COLOURS[index % CONFETTI_COLOURS.length] as string;
      // As many pictures as colours, and no more.
      pictures.dress(sprite, { suit: SUITS[(index % CONFETTI_COLOURS.length) % SUITS.length] as Suit, colour });
      return new Container({ children: [sprite] });
    });
    this.node.addChild(...this.confetti, ...this.cards.map(({ node }) => node));
  }

  /** Draws it as it is at `now`, and says whether it is still going. The scene may have changed size since it began. */
  pose(now: number, scene: Scene): boolean {
    const time = now - this.start;
    const { look } = this.pictures;
    const area = boundsOf(scene.piles.map(({ box }) => box));
    for (const [index, won] of wonCards(scene, look).entries()) {
      const picture = this.cards[index] as CardPicture;
      // A face is painted only as the card above it leaves, which spreads the work over many frames.
      if (time >= launchTime({ ...won, depth: won.depth + 1 })) picture.show(this.pictures, { card: won.card });
      place(picture.node, cardPose(won, time, area, look), look);
    }
    for (const [index, piece] of this.confetti.entries()) place(piece, confettoPose(index, time, area), look);
    return time < CELEBRATION_MS;
  }

  destroy(): void {
    this.node.destroy({ children: true });
  }
}

/** In the order to draw them in: the first to leave lies on top. */
function wonCards({ piles }: Scene, { width, height }: Size): (WonCard & { card: Card | null })[] {
  const full = piles.filter(({ spots }) => spots.length > 0);
  const cards = full.flatMap(({ spots }, pile) =>
    spots.map(({ card, depth, box }) => {
      return { card, depth, pile, pileCount: full.length, home: { x: box.x + width / 2, y: box.y + height / 2 } };
    }),
  );
  return cards.sort((a, b) => launchTime(b) - launchTime(a));
}

function place(node: Container, { x, y, rotation, scale }: Pose, card: Size): void {
  node.pivot.set(card.width / 2, card.height / 2);
  node.position.set(x, y);
  node.rotation = rotation;
  node.scale.set(scale);
}
