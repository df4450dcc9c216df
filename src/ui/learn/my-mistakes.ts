import { t } from '@lingui/core/macro';
import { type Learning, type Mistake, standingOf } from '../../game/records/learning';
import type { MistakeKind } from '../../game/review/reasons';
import { formatDate } from '../../words/format';
import { describeKind } from '../../words/mistakes';
import { dealName } from '../../words/names';
import { aside, section } from '../dialogs/dialog';
import { el } from '../dom';
import { reviewRecentGames } from '../review/keep';
import { type PuzzleNeeds, startPuzzle } from './puzzle';
import { row } from './row';

const MISTAKES_LISTED = 12;

/** Those still to be solved first, and of those the latest. */
function inTurn(learning: Learning, kind?: string): Mistake[] {
  const rankOf = (mistake: Mistake): number => [undefined, 'seen', 'solved'].indexOf(standingOf(learning, mistake));
  const ranked = learning.mistakes
    .filter((mistake) => !kind || mistake.kind === kind)
    .map((mistake) => ({ mistake, rank: rankOf(mistake) }));
  return ranked
    .reverse()
    .sort((a, b) => a.rank - b.rank || (b.mistake.at ?? 0) - (a.mistake.at ?? 0))
    .map(({ mistake }) => mistake);
}

/** "Yukon #8, move 12" */
function nameOf(mistake: Mistake): string {
  const [deal, move] = [dealName(mistake), mistake.turn ?? mistake.moves.length + 1];
  return t`${deal}, move ${move}`;
}

/** Goes through the mistakes one after another, and then runs `onward`. */
function startMistakes(needs: PuzzleNeeds, [mistake, ...rest]: readonly Mistake[], onward: () => void): void {
  const run = (): void => startMistakes(needs, rest, onward);
  if (mistake)
    startPuzzle(needs, mistake, nameOf(mistake), { label: rest[0] ? t`Next mistake` : t`More to learn`, run });
  else onward();
}

/** The player's mistakes of one kind. */
export async function practiseKind(needs: PuzzleNeeds, kind: string, onward: () => void): Promise<void> {
  startMistakes(needs, inTurn(await needs.saves.learning(), kind), onward);
}

/** It fills up as the latest games are reviewed, until `signal` calls that off. */
export function mistakeSection(
  needs: PuzzleNeeds,
  known: Learning,
  signal: AbortSignal,
  onward: () => void,
): HTMLElement {
  const [list, status] = [el('div', { class: 'stack' }), el('p', { class: 'aside searching' })];
  let listed = -1;
  const show = (learning: Learning): void => {
    if (learning.mistakes.length === listed) return;
    listed = learning.mistakes.length;
    const mistakes = inTurn(learning);
    const rows = mistakes.slice(0, MISTAKES_LISTED).map((mistake, index) => {
      const { at, kind } = mistake;
      const details = [
        at !== undefined && formatDate(at),
        kind && kind !== 'other' && describeKind(kind as MistakeKind).name,
      ];
      const run = (): void => startMistakes(needs, mistakes.slice(index), onward);
      return row({ label: nameOf(mistake), run }, standingOf(learning, mistake), details.filter(Boolean).join(' · '));
    });
    list.replaceChildren(...(rows[0] ? rows : [aside(t`A blunder in any of your games comes back here as a puzzle.`)]));
  };
  const report = async (done: number, count: number): Promise<void> => {
    const number = done + 1;
    status.textContent = done < count ? t`Looking for blunders in your latest games: ${number} of ${count}.` : '';
    show(await needs.saves.learning());
  };
  show(known);
  reviewRecentGames(needs, signal, report).catch(() => {
    status.textContent = t`The coach could not look through your games.`;
  });
  return section(t`My mistakes`, list, status);
}
