import { type Card, KING } from '../../engine/card';
import { type Box, middleOf, type Point, type Size } from '../../layout/box';
import { easeInOut, mix, progress } from '../tween';

// Where everything is at each moment of the celebration. Times are in ms from its start.

export const CELEBRATION_MS = 5000;

const LAUNCH_MS = 1500;
const JOIN_MS = 450;
const LAP_MS = 2300;
const GATHER = { start: 2150, duration: 700 };
const RETURN = { start: 4150, duration: 600 };
/** The Kings follow the Aces into the pinwheel, and home, this much later. */
const LAG_MS = 250;
export const TURN = 2 * Math.PI;

/** The point is the middle of the card. */
export interface Pose extends Point {
  readonly rotation: number;
  readonly scale: number;
}

/** A card of the won game. Each pile holds thirteen. */
export interface WonCard {
  readonly card: Card | null;
  readonly pile: number;
  readonly pileCount: number;
  readonly depth: number;
  readonly home: Point;
}

/** One way to celebrate: where a card is at each moment. */
export type Path = (card: WonCard, time: number, area: Box, size: Size) => Pose;

/** The top cards leave first, from each pile in turn. */
export function launchTime({ pile, pileCount, depth }: WonCard): number {
  return ((KING - 1 - depth + pile / pileCount) / KING) * LAUNCH_MS;
}

/** The cards stream round a figure of eight, gather into a pinwheel with an arm for each pile, and go home. */
export function pinwheelPose(card: WonCard, time: number, area: Box, size: Size): Pose {
  const home = { ...card.home, rotation: 0, scale: 1 };
  const launch = launchTime(card);
  const lagged = time - (card.depth / (KING - 1)) * LAG_MS;
  const room = { ...middleOf(area), width: area.width - size.height * 1.3, height: area.height - size.height * 1.3 };
  const streaming = blend(home, inStream(time - launch, room), progress({ start: launch, duration: JOIN_MS }, time));
  const gathered = blend(streaming, inPinwheel(card, time, room, size), progress(GATHER, lagged));
  return blend(gathered, home, progress(RETURN, lagged));
}

/** `room` is given by its middle. The figure lies along its longer side. */
function inStream(time: number, room: Box): Pose {
  const angle = (time / LAP_MS) * TURN;
  const [along, across] = [-Math.cos(angle) / 2, Math.sin(2 * angle) / 2];
  const [x, y] = room.width > room.height ? [along, across] : [across, along];
  return {
    x: room.x + x * room.width,
    y: room.y + y * room.height,
    rotation: 0.45 * Math.sin(2 * angle),
    scale: 1 + 0.15 * Math.sin(angle) ** 2,
  };
}

function inPinwheel({ pile, pileCount, depth }: WonCard, time: number, room: Box, size: Size): Pose {
  const radius = Math.min(room.width, room.height) / 2;
  const outward = depth / (KING - 1);
  const turned = (time - (GATHER.start + RETURN.start + RETURN.duration) / 2) / 4200;
  // Each card is taken the short way round to its angle, or those of the last piles would spin.
  const place = pile / pileCount + outward * 0.3;
  const angle = (place - Math.round(place) + turned) * TURN;
  const reach = radius * mix(0.2, 1, outward);
  return {
    x: room.x + Math.sin(angle) * reach,
    y: room.y - Math.cos(angle) * reach,
    rotation: angle,
    scale: mix(0.55, 1.05, outward) * Math.min(radius / size.height / 2, 1.05),
  };
}

const BURSTS = [
  { start: 0, x: 0.25, y: 0.45 },
  { start: 650, x: 0.75, y: 0.6 },
  { start: 1300, x: 0.4, y: 0.3 },
  { start: 2750, x: 0.5, y: 0.5 },
  { start: 2850, x: 0.5, y: 0.5 },
  { start: 3000, x: 0.5, y: 0.5 },
] as const;
const BURST_MS = 1900;
const PIECES_IN_BURST = 26;

export function confettiThrown(time: number): number {
  return BURSTS.filter(({ start }) => start < time).length * PIECES_IN_BURST;
}

/** Each piece is thrown out from its burst, slows, falls and shrinks away. Outside that time its scale is 0. */
export function confettoPose(index: number, time: number, area: Box): Pose {
  const burst = BURSTS[Math.floor(index / PIECES_IN_BURST)] ?? BURSTS[0];
  const age = progress({ start: burst.start, duration: BURST_MS }, time);
  // Irrational steps scatter the pieces evenly, and the same way every time.
  const [angle, strength] = [index * 0.382 * TURN, 0.3 + ((index * 0.7549) % 0.7)];
  const span = (area.width + area.height) / 2;
  const reach = span * 0.6 * strength * (1 - (1 - age) ** 4);
  return {
    x: area.x + burst.x * area.width + Math.cos(angle) * reach,
    y: area.y + burst.y * area.height + Math.sin(angle) * reach + span * 0.3 * age ** 2,
    rotation: angle + age * (index % 2 ? 7 : -7),
    scale: Math.min(age * 12, (1 - age) * 3, 1) * (0.45 + 0.45 * strength),
  };
}

export function blend(from: Pose, to: Pose, share: number): Pose {
  const between = (key: keyof Pose): number => mix(from[key], to[key], easeInOut(share));
  return { x: between('x'), y: between('y'), rotation: between('rotation'), scale: between('scale') };
}
