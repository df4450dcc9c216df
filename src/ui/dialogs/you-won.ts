import { t } from '@lingui/core/macro';
import type { Game } from '../../game/game';
import { formatTime } from '../../game/records/clock';
import { resultIdOf } from '../../game/records/results';
import { figuresByVariant } from '../../game/records/statistics';
import { nextTask } from '../../util/slices';
import { cutsOf } from '../../variants/grades';
import { dealName } from '../../words/names';
import { praise } from '../../words/praise';
import { el } from '../dom';
import { icon } from '../icons';
import type { Needs } from '../parts';
import { aside, figureList, openDialog } from './dialog';

interface YouWonNeeds extends Needs<'store' | 'saves' | 'dealing'> {
  share(): void;
  review(game: Game): void;
}

export async function openYouWon({ store, saves, dealing, share, review }: YouWonNeeds): Promise<void> {
  const { game } = store.state;
  const figures = (...more: [string, string][]): HTMLElement =>
    figureList([[t`Time`, formatTime(game.elapsedMs)], [t`Moves`, String(game.cursor)], ...more]);
  const shown = figures();
  const remarks = el('div', { class: 'remark', role: 'status' });
  openDialog({
    title: t`You won`,
    className: 'won',
    body: [remarks],
    actions: [
      { label: t`New game`, look: 'primary', run: () => dealing.newGame() },
      cutsOf(game.variant) !== undefined && {
        label: game.grade === 'hard' ? t`Another hard deal` : t`A harder deal`,
        run: () => dealing.newGame(game.variant, game.grade === 'easy' ? 'medium' : 'hard'),
      },
      { label: t`Review`, run: () => review(game) },
      { label: t`Share`, run: share },
    ],
  });

  // Opening a first dialog is work enough for one task.
  await nextTask();
  remarks.before(el('div', { class: 'trophy' }, icon('trophy')), shown);
  remarks.after(aside(dealName(game)));

  // The dialog does not wait for storage, which may be slow, nor for the counting.
  await nextTask();
  const results = (await saves.results()).filter(({ variant }) => variant === game.variant);
  const earlier = results.filter(({ id }) => id !== resultIdOf(game.id));
  const [before, after] = [earlier, results].map((some) => figuresByVariant(some, game.id)[0]?.[1]);
  if (after?.streak && !game.uncounted && !game.board) shown.replaceWith(figures([t`Streak`, String(after.streak)]));
  remarks.append(...praise(game, before, after).map((line) => el('p', {}, line)));
}
