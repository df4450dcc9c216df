import { type CardMove, FOUNDATION, type Move } from '../../engine/move';
import { pileHolding } from '../../engine/pile';
import { type AnyPosition, isSamePosition } from '../../engine/position';
import { applyMove, isLegal } from '../../engine/rules';
import type { Played } from './paths';

/** Two moves of a card that lie further apart than this can seldom be merged. */
const MOST_BETWEEN = 16;

/**
 * Where a line moves a card twice, and one move or none would do, takes the detour out. It asks only the engine, so it
 * serves every game, and the line still ends where it did.
 */
export function dropDetours(start: AnyPosition, played: readonly Played[]): Move[] {
  const line = [...played];
  for (let at = 0; at < line.length; ) {
    const stretch = stretchFrom(line, at);
    const shorter = stretch && withoutDetour(line[at - 1]?.position ?? start, stretch);
    if (shorter) line.splice(at, stretch.length, ...shorter);
    else at++;
  }
  return line.map(({ move }) => move);
}

/** The moves from this one as far as the next of the same card. */
function stretchFrom(line: readonly Played[], at: number): Played[] | undefined {
  const { card, to } = line[at]!.move;
  if (!card || to === FOUNDATION) return undefined;
  const between = line.slice(at + 1, at + 2 + MOST_BETWEEN).findIndex(({ move }) => move.card === card);
  return between < 0 ? undefined : line.slice(at, at + between + 2);
}

function withoutDetour(start: AnyPosition, stretch: readonly Played[]): Played[] | undefined {
  const [first, ...between] = stretch.map(({ move }) => move) as [CardMove, ...Move[]];
  const direct = { ...first, to: between.pop()!.to };
  const early = [direct, ...between];
  const late = [...between, direct];
  for (const moves of direct.from === direct.to ? [between] : [early, late]) {
    const played = play(start, moves);
    if (played && isSamePosition(played.at(-1)?.position ?? start, stretch.at(-1)!.position)) return played;
  }
  return undefined;
}

/** Plays each card from wherever it now lies. Nothing, if a move is illegal. */
function play(start: AnyPosition, moves: readonly Move[]): Played[] | undefined {
  const line: Played[] = [];
  let position = start;
  for (const wanted of moves) {
    if (!isLegal(position, wanted)) return undefined;
    const move = wanted.card ? { ...wanted, from: pileHolding(position.piles, wanted.card)!.id } : wanted;
    position = applyMove(position, move);
    line.push({ move, position });
  }
  return line;
}
