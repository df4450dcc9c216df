import { counted } from '../../engine/names';
import { rulesOf } from '../../engine/variants';
import type { Game } from '../../game/game';
import type { GameSummary } from '../../game/ports/saves';
import { formatTime } from '../../game/records/clock';
import type { App } from '../app';
import { openReview } from '../coach/review';
import { type Action, el } from '../dom';
import { aside, closingButton, openDialog } from './dialog';

// Rows are added a screenful at a time, so that a long list never holds up the page.
const ROWS_AT_ONCE = 10;

export async function openRecentGames(app: App): Promise<void> {
  const games = await app.saves.recentGames();
  const list = el('ul', { class: 'games' });
  const dates = new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short' });
  const addRows = (): void => {
    const next = games.slice(list.children.length, list.children.length + ROWS_AT_ONCE);
    list.append(...next.map((game) => row(app, game, dates.format(game.savedAt))));
    if (list.children.length < games.length) setTimeout(() => list.isConnected && addRows(), 20);
  };
  addRows();
  openDialog({
    title: 'Recent games',
    body: [games.length > 0 ? list : aside('Games appear here after their first move.')],
  });
}

function row(app: App, summary: GameSummary, date: string): HTMLElement {
  const { store, saves, dealing, messages } = app;
  const { id, variant, seed, win, moves, elapsedMs } = summary;
  const withGame = (use: (game: Game) => void) => async (): Promise<void> => {
    const game = id === store.state.game.id ? store.state.game : await saves.loadGame(id);
    if (game) use(game);
    else messages.show({ text: 'That game could not be loaded.' });
  };
  const actions: (Action | false)[] = [
    !win && { label: 'Resume', run: withGame((game) => dealing.open(game)) },
    { label: 'Play again', run: () => dealing.playAgain(summary) },
    { label: 'Review', run: withGame((game) => openReview(app, game)) },
  ];

  const name = `${rulesOf(variant).name} #${seed}`;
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
    aside(`${counted(moves, 'move')} · ${formatTime(elapsedMs)} · ${date}`),
    el(
      'div',
      { class: 'row', role: 'group', 'aria-label': name },
      ...actions.map((action) => action && closingButton(action)),
    ),
  );
}
