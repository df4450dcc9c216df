import { t } from '@lingui/core/macro';
import { counted } from '../engine/names';
import { isWon } from '../engine/position';
import type { Findings, Mistake } from '../game/coach/coach';
import { type Game, positionOf } from '../game/game';
import { describeMove } from './moves';
import { describeVerdict } from './verdicts';

interface Answer {
  readonly headline: readonly string[];
  readonly note?: string;
}

/** The answer to "Where did I lose it?": what is known, and no more. */
export function describeFindings(game: Game, { lastWinnable, firstLost, mistake }: Findings): Answer {
  if (firstLost === 0) return { headline: [t`This deal could not be won.`] };
  if (lastWinnable === game.cursor) return { headline: [describeVerdict('winnable')] };
  if (mistake) return describeMistake(firstLost, mistake);

  const winnable =
    lastWinnable === 0 ? t`It could be won at the deal.` : t`It could be won after move ${lastWinnable}.`;
  const lost = t`It was lost after move ${firstLost}.`;
  const isLost = firstLost <= game.cursor;
  if (lastWinnable >= 0)
    return {
      headline: isLost ? [winnable, lost, t`Could not tell in between.`] : [winnable, t`Could not tell after that.`],
    };
  return { headline: isLost ? [lost, t`Could not tell before that.`] : [t`Could not tell at any move.`] };
}

function describeMistake(number: number, mistake: Mistake): Answer {
  const [played, better] = [
    describeMove(mistake.position, mistake.played),
    describeMove(mistake.position, mistake.better),
  ];
  if (mistake.isAutomatic) {
    const note = t`With safe auto-moves only, it kept the win.`;
    return { headline: [t`An auto-move after move ${number}, ${played}, lost it.`], note };
  }
  return {
    headline: [t`Move ${number}, ${played}, lost it.`, t`This kept the win: ${better}.`],
    note: mistake.isHinted ? t`Hint would have found it, from what you could know.` : undefined,
  };
}

/** "Move 12 of 40: winnable" */
export function describeTurn(game: Game, cursor: number, findings: Findings | undefined): string {
  const deal = game.cursor === 0 ? 'The deal, not played yet' : `The deal, before ${counted(game.cursor, 'move')}`;
  const where = cursor === 0 ? deal : `Move ${cursor} of ${game.cursor}`;
  if (isWon(positionOf(game, cursor))) return `${where}: won`;
  if (!findings) return where;
  const verdict = cursor <= findings.lastWinnable ? 'winnable' : cursor >= findings.firstLost ? 'lost' : 'undecided';
  return `${where}: ${verdict}`;
}
