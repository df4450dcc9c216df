import type { Frame } from '../layout/frame';
import type { CardSprite } from './card-sprite';
import { LAYERS } from './layers';
import { easeInOut, mix, progress } from './tween';

const CELEBRATION_MS = 2000;
const EDGE = 0.22;

/** Draws the cards out from where they rest into a turning wheel, and back. Says whether it is still going. */
export function celebrate(sprites: readonly CardSprite[], { lanes, card }: Frame, start: number, now: number): boolean {
  const t = progress({ start, duration: CELEBRATION_MS }, now);
  const [first] = lanes;
  if (t === 1 || !first) return false;
  const width = first.width * lanes.length;
  const centre = { x: first.x + width / 2, y: first.y + first.height / 2 };
  const radius = Math.min(width, first.height) / 2 - card.height * 0.55;

  const rank = ({ spot }: CardSprite): number => (spot ? String(spot.pile).charCodeAt(0) * 100 + spot.depth : 0);
  const inOrder = [...sprites].sort((a, b) => rank(a) - rank(b));
  for (const [index, { node, spot }] of inOrder.entries()) {
    // Kings leave first and come home last.
    const lag = (1 - (spot?.depth ?? 0) / 12) * 0.14;
    const out = easeInOut(Math.max(0, Math.min((t - lag) / EDGE, (1 - t - lag) / EDGE, 1)));
    if (out === 0) continue;
    const angle = (index / inOrder.length + t * 0.5) * 2 * Math.PI;
    const reach = radius * (1 + 0.07 * Math.sin(angle * 4 + t * 12));
    node.position.set(
      mix(node.x, centre.x + Math.sin(angle) * reach, out),
      mix(node.y, centre.y - Math.cos(angle) * reach, out),
    );
    node.rotation = angle * out;
    node.zIndex = LAYERS.flying + index;
  }
  return true;
}
