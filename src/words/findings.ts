import { counted } from '../engine/names';
import { countUnknown, hideUnknown, isWon } from '../engine/position';
import type { Findings, Mistake } from '../game/coach/coach';
import { type Game, positionOf } from '../game/game';
import { describeMove } from './moves';
import { describeGain } from './plans';
import { VERDICT_WORDS } from './verdicts';

/** The answer to "Where did I lose it?": what is known, and no more. */
export function describeFindings(
  game: Game,
  { lastWinnable, firstLost, mistake }: Findings,
): { headline: string; note?: string } {
  if (firstLost === 0) return { headline: 'This deal could not be won' };
  if (lastWinnable === game.cursor) return { headline: VERDICT_WORDS.winnable };
  if (mistake) {
    const position = positionOf(game, lastWinnable);
    const played = `${firstLost}, ${describeMove(position, mistake.played)},`;
    const kept = `${describeMove(position, mistake.better)} kept the win.`;
    return mistake.cause === 'auto-move'
      ? { headline: `An auto-move after move ${played} lost it.`, note: 'With safe auto-moves only, it kept the win.' }
      : {
          headline: `Move ${played} lost it. ${kept.charAt(0).toUpperCase()}${kept.slice(1)}`,
          note: describeCause(mistake),
        };
  }
  const after = (turn: number): string => (turn === 0 ? 'at the deal' : `after move ${turn}`);
  const known = [
    lastWinnable >= 0 && `It could be won ${after(lastWinnable)}.`,
    firstLost <= game.cursor && `It was lost ${after(firstLost)}.`,
  ];
  const rest = known[0] && known[1] ? 'in between' : known[0] ? 'after that' : known[1] ? 'before that' : 'at any move';
  return { headline: [...known, `Could not tell ${rest}.`].filter(Boolean).join(' ') };
}

/** Slip or bad luck: whether it could have been told from the cards that showed. */
function describeCause({ cause, hint, position }: Mistake): string | undefined {
  // With every card known, there was no luck in it.
  if (cause === 'bad-luck' && countUnknown(position) === 0) return 'Hard to see: Hint would have lost it too.';
  if (cause === 'bad-luck') return 'Bad luck: Hint, which never peeks, would have lost it too.';
  if (cause !== 'slip' || !hint) return undefined;
  return `A slip: Hint, which never peeks, would have kept the win. Its ${hint.length > 1 ? 'plan' : 'move'} ${describeGain(hideUnknown(position), hint)}.`;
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
