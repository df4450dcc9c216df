import { plural, t } from '@lingui/core/macro';
import { countUnknown, isWon } from '../engine/position';
import type { Findings, Mistake } from '../game/coach/coach';
import { type Game, positionOf } from '../game/game';
import type { MoveGrade } from '../game/review/grades';
import type { MoveReview } from '../game/review/reviewer';
import type { Correction } from '../game/state';
import { sentences } from './format';
import { describeReason } from './mistakes';
import { describeMove } from './moves';
import { describeOpening, formatChance } from './review';
import { describeVerdict } from './verdicts';

interface Answer {
  readonly headline: readonly string[];
  readonly note?: string;
  /** The headline names the move played and then the better one. */
  readonly isOfTwoMoves?: boolean;
}

/** The answer to "Where did I lose it?": what is known, and no more. `reviewed` is the losing move. */
export function describeFindings(
  game: Game,
  { lastWinnable, firstLost, mistake, correction }: Findings,
  reviewed?: MoveReview,
): Answer {
  if (firstLost === 0) return { headline: [t`This deal could not be won.`] };
  if (lastWinnable === game.cursor) return { headline: [describeVerdict('winnable')] };
  if (mistake) return describeMistake(firstLost, mistake, reviewed);

  const winnable =
    lastWinnable === 0 ? t`It could be won at the deal.` : t`It could be won after move ${lastWinnable}.`;
  const lost = t`It was lost after move ${firstLost}.`;
  const isLost = firstLost <= game.cursor;
  if (lastWinnable >= 0) {
    const headline = isLost
      ? [winnable, lost, t`Could not tell in between.`]
      : [winnable, t`Could not tell after that.`];
    return { headline, note: correction && describeBetter(correction) };
  }
  return { headline: isLost ? [lost, t`Could not tell before that.`] : [t`Could not tell at any move.`] };
}

function describeBetter({ position, better, hint = [better] }: Correction): string {
  const move = describeOpening(position, hint);
  return t`This kept the win: ${move}.`;
}

/** What is proved of a loss, in a few words. */
export function describeLoss(game: Game, { firstLost, mistake }: Findings): string | undefined {
  if (firstLost === 0) return t`This deal could not be won.`;
  if (mistake) return t`Move ${firstLost} lost it.`;
  return firstLost <= game.turns.length ? t`It was lost after move ${firstLost}.` : undefined;
}

function describeMistake(number: number, mistake: Mistake, reviewed: MoveReview | undefined): Answer {
  const played = describeMove(mistake.position, mistake.played);
  if (mistake.isAutomatic) {
    const note = t`With safe auto-moves only, it kept the win.`;
    return { headline: [t`An auto-move after move ${number}, ${played}, lost it.`], note };
  }
  return {
    headline: [t`Move ${number}, ${played}, lost it.`, describeBetter(mistake)],
    note: reviewed && describeBlame(reviewed),
    isOfTwoMoves: true,
  };
}

/** Whether it was the player or the cards, by the chances that could be known at the time. */
function describeBlame({ grade, position, chance, cost, reason }: MoveReview): string {
  const [kept, best] = [formatChance(chance - cost), formatChance(chance)];
  const blame: Record<MoveGrade, string> = {
    // With every card known, there was no luck in it.
    good:
      countUnknown(position) > 0
        ? t`Bad luck: from what you could know, its chance was ${kept}, and the best move’s ${best}.`
        : t`Hard to see: Hint put its chance at ${kept}, and the best move’s at ${best}.`,
    inaccuracy: t`An inaccuracy: its chance was ${kept}, and the best move’s ${best}.`,
    mistake: t`A mistake: its chance was ${kept}, and the best move’s ${best}.`,
    blunder: t`A blunder: its chance was ${kept}, and the best move’s ${best}.`,
  };
  return sentences(blame[grade], reason && describeReason(reason));
}

/** "Move 12 of 40: winnable" */
export function describeTurn(game: Game, cursor: number, findings?: Findings): string {
  const count = game.turns.length;
  const deal = plural(count, {
    0: 'The deal, not played yet',
    one: 'The deal, before # move',
    other: 'The deal, before # moves',
  });
  const where = cursor === 0 ? deal : t`Move ${cursor} of ${count}`;
  if (isWon(positionOf(game, cursor))) return t`${where}: won`;
  if (!findings) return where;
  if (cursor <= findings.lastWinnable) return t`${where}: winnable`;
  return cursor >= findings.firstLost ? t`${where}: lost` : t`${where}: undecided`;
}
