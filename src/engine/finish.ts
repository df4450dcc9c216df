import { type Card, KING, rankOf } from './card';
import { type CardMove, FOUNDATION, type Move } from './move';
import { pilesOfKind, topOf } from './pile';
import { type AnyPosition, countUnknown, isWon } from './position';
import { goRoundStock, wasteMoves } from './progress';
import { applyMoves, foundationMoves, isLegal, targetOf } from './rules';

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
  const { joins } = position.variant;
  if (!joins) return undefined;
  const columns = pilesOfKind(position.piles, 'column');
  const heads = columns.flatMap(({ id: from, up }) =>
    up.filter((card, depth) => depth === 0 || !joins(card, up[depth - 1] as Card)).map((card) => ({ card, from })),
  );
  // The rules are asked last, since this runs after every late move and they take far longer.
  const firstMove = (suits: (card: Card, host: Card | undefined) => boolean): Move | undefined =>
    heads
      .flatMap((head) => columns.filter((to) => suits(head.card, topOf(to))).map(({ id }) => ({ ...head, to: id })))
      .find((move) => isLegal(position, move));
  const move =
    firstMove((card, host) => host !== undefined && joins(card, host)) ?? firstMove((card) => rankOf(card) === KING);
  return move && [move];
}

/** Draws as far as a card that can go up. If none can, a card played to a column changes what the next pass shows. */
function playFromStock(start: AnyPosition): Move[] | undefined {
  const reachable = [...goRoundStock(start)];
  if (reachable.length > 0) reachable.unshift({ draws: [], position: start });
  const ways = reachable.flatMap(({ draws, position }) => wasteMoves(position).map((move) => [...draws, move]));
  return ways.find((way) => way.at(-1)?.to === FOUNDATION) ?? ways[0];
}
