import { Container } from 'pixi.js';
import type { Move } from '../engine/move';
import type { PileId } from '../engine/pile';
import { targetOf } from '../engine/rules';
import { type Box, boundsOf, distance, middleOf, type Point, type Size } from '../layout/box';
import type { PileLayout, Scene, Spot } from '../layout/scene';
import { Arrow } from './arrow';
import { CardPicture } from './card-picture';
import { LAYERS } from './layers';
import type { Pictures } from './pictures';
import { easeInOut, mix, progress } from './tween';

const TRIPS = 3;
const TRIP_MS = 1150;
const GLIDE = { start: 80, duration: 600 };
const FADE = { start: 900, duration: 200 };
const GHOST_ALPHA = 0.86;
/** How much of a card the ghost leaves showing, in card widths: its index, and no more. */
const STRIP = 0.55;

/** The whole card where the move starts, and where it ends. */
interface Route {
  readonly from: Box;
  readonly to: Point;
}

/**
 * Acts out the scene's suggested move. A ghost of the cards makes the trip a few times and then rests.
 * An arrow does the pointing where there is to be no motion, or no card.
 */
export class MoveDemo {
  readonly node = new Container({ zIndex: LAYERS.flying });
  private readonly arrow = new Arrow();
  private readonly ghost = new Container();
  private move: Move | undefined;
  private route: Route | undefined;
  private start = 0;

  constructor() {
    this.node.addChild(this.ghost, this.arrow.node);
  }

  arrange(scene: Scene, pictures: Pictures, now: number, isStill: boolean): void {
    const move = scene.shownMove;
    if (move !== this.move) this.start = now;
    this.move = move;
    this.route = undefined;
    this.arrow.node.visible = false;
    for (const card of this.ghost.removeChildren()) card.destroy({ children: true });

    const source = move && layoutOf(scene, move.from);
    if (!source) return;
    const { look } = pictures;
    if (!move.card) {
      this.arrow.point(pictures, ...approach(scene, source.slot, look));
      return;
    }
    const group = source.spots.slice(source.spots.findIndex(({ card }) => card === move.card));
    const pile = targetOf(scene.position.piles, move.card, move.to);
    const target = pile && layoutOf(scene, pile.id);
    const from = group[0]?.box;
    if (!from || !target) return;

    const top = target.spots.at(-1)?.box;
    if (isStill) this.arrow.point(pictures, ...between(from, top ?? target.slot));
    else {
      const to = top ? { x: top.x, y: top.y + stripOf(look) } : target.slot;
      this.route = { from, to };
      this.buildGhost(group, pictures);
    }
  }

  /** Draws the ghost as it is at `now`, and says whether it has more trips to make. */
  pose(now: number): boolean {
    const elapsed = now - this.start;
    const route = elapsed < TRIPS * TRIP_MS ? this.route : undefined;
    this.ghost.visible = route !== undefined;
    if (!route) return false;
    const time = elapsed % TRIP_MS;
    const glided = easeInOut(progress(GLIDE, time));
    this.ghost.position.set(mix(route.from.x, route.to.x, glided), mix(route.from.y, route.to.y, glided));
    this.ghost.alpha = GHOST_ALPHA * Math.min(glided * 4, 1) * (1 - progress(FADE, time));
    return true;
  }

  private buildGhost(group: readonly Spot[], pictures: Pictures): void {
    const { look } = pictures;
    let y = 0;
    for (const spot of group) {
      // A column may continue in another lane, but its ghost is one stack.
      const height = spot.box.height < look.height ? spot.box.height : stripOf(look);
      const shown = spot === group.at(-1) ? undefined : { width: look.width, height };
      const picture = new CardPicture();
      picture.show(pictures, { card: spot.card, shown, mark: 'hinted' });
      this.ghost.addChild(picture.node).y = y;
      y += height;
    }
  }
}

function layoutOf({ piles }: Scene, id: PileId): PileLayout | undefined {
  return piles.find((pile) => pile.id === id);
}

function stripOf({ width }: Size): number {
  return Math.min(width * STRIP, 16 + width * 0.2);
}

/** A way from one card to another that keeps off both their indices, which the words name. */
function between(card: Box, host: Box): [from: Point, to: Point] {
  const index = { ...card, height: Math.min(card.height, stripOf(host)) };
  const body = { x: middleOf(host).x, y: host.y + host.height * 0.7 };
  const from = edgeOf(index, body);
  const edge = edgeOf(host, from);
  return [from, from.y < host.y && distance(from, edge) > host.width * 0.6 ? edge : body];
}

/** Where the line from the middle of a box to a point leaves the box. */
function edgeOf(box: Box, toward: Point): Point {
  const { x, y } = middleOf(box);
  const share = Math.min(box.width / Math.abs(toward.x - x), box.height / Math.abs(toward.y - y), 2) / 2;
  return { x: mix(x, toward.x, share), y: mix(y, toward.y, share) };
}

/** A short way that ends on a pile, coming from the middle of the table. */
function approach({ piles }: Scene, slot: Box, card: Size): [from: Point, to: Point] {
  const to = middleOf(slot);
  const table = middleOf(boundsOf(piles.map(({ box }) => box)));
  const share = (card.width * 1.7) / distance(to, table);
  return [{ x: mix(to.x, table.x, share), y: mix(to.y, table.y, share) }, to];
}
