import { KING } from '../../engine/card';
import type { Box, Size } from '../../layout/box';
import { easeOut, progress } from '../tween';
import { blend, type Pose, TURN, type WonCard } from './paths';

const VOLLEY_MS = 1500;
const CLIMB_MS = 550;
const BURST_MS = 900;
const RETURN = { start: 3900, duration: 650 };
const LAG_MS = 25;

/** Each pile flies off as one rocket, bursts into a turning ring of its thirteen cards, and comes home. */
export function fireworksPose({ pile, pileCount, depth, home }: WonCard, time: number, area: Box, size: Size): Pose {
  const start = (pile / pileCount) * VOLLEY_MS;
  const age = Math.max(time - start - CLIMB_MS, 0);
  // The rings stand in a grid, as near to square as the table allows.
  const across = area.width > area.height ? pileCount / 2 : 2;
  const [width, height] = [area.width / across, (area.height * across) / pileCount];
  const radius = Math.min(width, height) * 0.33;
  const opened = easeOut(progress({ start: 0, duration: BURST_MS }, age));
  const angle = (depth / KING - 0.5 + (pile % 2 ? age : -age) / 9000) * TURN;
  const ring = {
    x: area.x + ((pile % across) + 0.5) * width + Math.sin(angle) * radius * opened,
    y: area.y + (Math.floor(pile / across) + 0.5) * height - Math.cos(angle) * radius * opened,
    rotation: angle * opened,
    scale: Math.min((radius * 0.8) / size.height, 1),
  };
  const atHome = { ...home, rotation: 0, scale: 1 };
  const flown = blend(atHome, ring, progress({ start, duration: CLIMB_MS }, time));
  return blend(flown, atHome, progress(RETURN, time - depth * LAG_MS));
}
