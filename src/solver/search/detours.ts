import { type CardMove, FOUNDATION, type Move } from '../../engine/move';
import { type AnyPile, pileHolding } from '../../engine/pile';
import type { AnyPosition } from '../../engine/position';
import { applyMove, isLegal } from '../../engine/rules';

/** Two moves of a card that lie further apart than this can seldom be merged. */
const MOST_BETWEEN = 16;

/**
 * Where a line moves a card twice, and one move or none would do, takes the detour out. It asks only the engine, so it
 * serves every game, and the line still ends where it did.
 */
export function dropDetours(start: AnyPosition, line: readonly Move[]): Move[] {
  const moves = [...line];
  let position = start;
  for (let at = 0; at < moves.length; ) {
    const stretch = stretchFrom(moves, at);
    const shorter = stretch && withoutDetour(position, stretch);
    if (shorter) moves.splice(at, stretch.length, ...shorter);
    else position = applyMove(position, moves[at++]!);
  }
  return moves;
}

/** The moves from this one as far as the next of the same card. */
function stretchFrom(moves: readonly Move[], at: number): Move[] | undefined {
  const { card, to } = moves[at]!;
  if (!card || to === FOUNDATION) return undefined;
  const between = moves.slice(at + 1, at + 2 + MOST_BETWEEN).findIndex((move) => move.card === card);
  return between < 0 ? undefined : moves.slice(at, at + between + 2);
}

function withoutDetour(start: AnyPosition, stretch: readonly Move[]): Move[] | undefined {
  const first = stretch[0] as CardMove;
  const last = stretch.at(-1) as CardMove;
  const between = stretch.slice(1, -1);
  const direct = { ...first, to: last.to };
  const early = [direct, ...between];
  const late = [...between, direct];
  let end: AnyPosition | undefined;
  for (const moves of first.from === last.to ? [between] : [early, late]) {
    const played = play(start, moves);
    if (!played) continue;
    end ??= stretch.reduce(applyMove, start);
    if (played.end.piles.every((pile, index) => isSamePile(pile, end!.piles[index]!))) return played.moves;
  }
  return undefined;
}

/** Plays each card from wherever it now lies. Nothing, if a move is illegal. */
function play(start: AnyPosition, wanted: readonly Move[]): { moves: Move[]; end: AnyPosition } | undefined {
  const moves: Move[] = [];
  let end = start;
  for (const move of wanted) {
    if (!isLegal(end, move)) return undefined;
    moves.push(move.card ? { ...move, from: pileHolding(end.piles, move.card)!.id } : move);
    end = applyMove(end, move);
  }
  return { moves, end };
}

function isSamePile(a: AnyPile, b: AnyPile): boolean {
  return a.down.length === b.down.length && a.up.length === b.up.length && a.up.every((card, at) => card === b.up[at]);
}
