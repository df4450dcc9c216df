import { counted } from '../../engine/names';
import type { Game } from '../../game/game';
import type { GameSummary } from '../../game/ports/saves';
import { formatTime } from '../../game/records/clock';
import { inSlices } from '../../util/slices';
import { dealLabel } from '../../variants';
import { type Action, el } from '../dom';
import type { Needs } from '../needs';
import { aside, closingButton, openDialog } from './dialog';

interface RecentGamesNeeds extends Needs<'store' | 'saves' | 'dealing'> {
  review(game: Game): void;
}

export async function openRecentGames(needs: RecentGamesNeeds): Promise<void> {
  const games = await needs.saves.recentGames();
  const list = el('ul', { class: 'games' });
  const dates = new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short' });
  openDialog({
    title: 'Recent games',
    body: [games.length > 0 ? list : aside('Games appear here after their first move.')],
  });

  function* addRows(): Generator<number> {
    for (const game of games) {
      if (!list.isConnected) return;
      list.append(row(needs, game, dates.format(game.savedAt)));
      // Asking for a size lays the row out now, so that its cost counts against the slice.
      yield list.offsetHeight;
    }
  }
  await inSlices(addRows());
}

function row(needs: RecentGamesNeeds, summary: GameSummary, date: string): HTMLElement {
  const { store, dealing, review } = needs;
  const { id, grade, win, moves, elapsedMs } = summary;
  const actions: (Action | false)[] = [
    !win && { label: 'Resume', run: () => dealing.resume(id) },
    { label: 'Play again', run: () => dealing.playAgain(summary) },
    { label: 'Review', run: () => dealing.load(id).then((game) => game && review(game)) },
  ];

  const name = dealLabel(summary);
  const outcome = win
    ? win.helped
      ? 'Won with help'
      : 'Won'
    : id === store.state.game.id
      ? 'On the table'
      : 'Unfinished';
  return el(
    'li',
    {},
    el('p', {}, el('b', {}, name), ' ', el('span', { class: win ? 'tag good' : 'tag' }, outcome)),
    aside([counted(moves, 'move'), formatTime(elapsedMs), date, grade && `${grade} deal`].filter(Boolean).join(' · ')),
    el(
      'div',
      { class: 'row', role: 'group', 'aria-label': name },
      ...actions.map((action) => action && closingButton(action)),
    ),
  );
}
