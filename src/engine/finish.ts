import { KING, rankOf } from './card';
import { type CardMove, FOUNDATION, type Move } from './move';
import { type AnyPile, pileById, topOf } from './pile';
import { type AnyPosition, countUnknown, isWon } from './position';
import { goRoundStock, wasteMoves } from './progress';
import { applyMoves, cardMoves, foundationMoves, targetOf } from './rules';

// Remembered, since auto-move, the button and the hints all ask about the same position after every change.
const lines = new WeakMap<AnyPosition, readonly Move[] | undefined>();

/** The moves that win, once no card is unknown and the rest takes no thought. */
export function finishingLine(position: AnyPosition): readonly Move[] | undefined {
  if (countUnknown(position) > 0 || isWon(position)) return undefined;
  if (!lines.has(position)) lines.set(position, playOut(position));
  return lines.get(position);
}

/** It ends, since each step banks a card, takes one from the waste or lengthens a run, and none is ever undone. */
function playOut(start: AnyPosition): Move[] | undefined {
  const line: Move[] = [];
  for (let position = start; !isWon(position); ) {
    const step = bankLowest(position) ?? joinRuns(position) ?? playFromStock(position);
    if (!step) return undefined;
    line.push(...step);
    position = applyMoves(position, step);
  }
  return line;
}

function bankLowest(position: AnyPosition): Move[] | undefined {
  const heightOf = ({ card, to }: CardMove): number => targetOf(position.piles, card, to)?.up.length ?? 0;
  const [move] = foundationMoves(position).sort((a, b) => heightOf(a) - heightOf(b));
  return move && [move];
}

/** Puts the head of one run on the end of another, or else a King into an empty column. */
function joinRuns(position: AnyPosition): Move[] | undefined {
  const { variant, piles } = position;
  if (!variant.joins) return undefined;
  const isHeadOfRun = ({ card, from }: CardMove): boolean => {
    const { up } = pileById(piles, from) as AnyPile;
    const below = up[up.indexOf(card) - 1];
    return !below || !variant.joins?.(card, below);
  };
  const isJoin = ({ card, to }: CardMove): boolean => {
    const host = topOf(pileById(piles, to));
    return host !== undefined && variant.joins?.(card, host) === true;
  };
  const moves = cardMoves(position).filter(isHeadOfRun);
  const move = moves.find(isJoin) ?? moves.find(({ card }) => rankOf(card) === KING);
  return move && [move];
}

/** Draws as far as a card that can go up. If none can, a card played to a column changes what the next pass shows. */
function playFromStock(start: AnyPosition): Move[] | undefined {
  const reachable = [...goRoundStock(start)];
  if (reachable.length > 0) reachable.unshift({ draws: [], position: start });
  const ways = reachable.flatMap(({ draws, position }) => wasteMoves(position).map((move) => [...draws, move]));
  return ways.find((way) => way.at(-1)?.to === FOUNDATION) ?? ways[0];
}
