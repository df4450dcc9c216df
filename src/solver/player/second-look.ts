import type { Plan } from '../../engine/advice';
import { type Card, faceOf } from '../../engine/card';
import { type AnyPile, withPiles } from '../../engine/pile';
import { countUnknown, isWon, type KnownPosition } from '../../engine/position';
import { applyMove, applyMoves } from '../../engine/rules';
import type { Evaluator } from './evaluator';
import { lookAhead } from './look-ahead';
import { CERTAIN, chanceOf, logOddsOf } from './odds';
import type { Effort } from './tactics';

/** So short a look proves nothing by finding no way on, but it takes this much from the value. */
const NO_WAY_IN_SIGHT = 2;

/** The value of a plan whose last move shows one card, as the mean over the cards that it may be. Else nothing. */
export function secondLook(evaluator: Evaluator, start: KnownPosition, plan: Plan, effort: Effort): number | undefined {
  const before = applyMoves(start, plan.slice(0, -1));
  const move = plan.at(-1)!;
  const after = applyMove(before, move);
  const pile = before.piles.find((each, at) => showsNextCard(each, after.piles[at]!));
  if (!pile) return undefined;

  const unseen = unseenCards(before);
  const chances = new Map<string, number>();
  let total = 0;
  for (const card of unseen) {
    if (!chances.has(faceOf(card))) {
      const piles = withPiles(before.piles, { ...pile, down: [...pile.down.slice(0, -1), card] });
      chances.set(faceOf(card), chanceOf(valueAt(evaluator, applyMove({ ...before, piles }, move), effort)));
    }
    total += chances.get(faceOf(card))!;
  }
  return logOddsOf(total / unseen.length);
}

function showsNextCard(before: AnyPile, after: AnyPile): boolean {
  const isUncovered = before.up.length > 0 && after.up.length === 0 && after.down.length === before.down.length;
  return before.down.at(-1) === null && (isUncovered || after.down.length === before.down.length - 1);
}

function unseenCards({ variant, piles }: KnownPosition): Card[] {
  const seen = new Set(piles.flatMap(({ down, up }) => [...down, ...up]));
  return variant.deck.filter((card) => !seen.has(card));
}

function valueAt(evaluator: Evaluator, position: KnownPosition, effort: Effort): number {
  if (isWon(position)) return CERTAIN;
  const board = evaluator.tactics.boardOf(position);
  const way = countUnknown(position) > 0 ? lookAhead(evaluator, board, effort, 1)[0] : undefined;
  return way?.value ?? evaluator.valueOf(board) - (countUnknown(position) > 0 ? NO_WAY_IN_SIGHT : 0);
}
