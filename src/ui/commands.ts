import { isFinished } from '../game/game';
import type { State } from '../game/state';
import type { App } from './app';
import { askCanIStillWin } from './coach/can-i-win';
import { openReview } from './coach/review';
import { openEnterDeal } from './dialogs/enter-deal';
import { openHowToPlay } from './dialogs/how-to-play';
import { openMenu } from './dialogs/menu';
import { openRecentGames } from './dialogs/recent-games';
import { openSettings } from './dialogs/settings';
import { openShare } from './dialogs/share';
import { openStatistics } from './dialogs/statistics';
import type { Action } from './dom';

export interface Command extends Action {
  /** `roomy` commands are on the toolbar of a large screen, and in the menu elsewhere. */
  readonly home: 'toolbar' | 'roomy' | 'menu';
  readonly key?: string;
  readonly isAvailable?: (state: State) => boolean;
}

/** Everything that the player can ask for by name. The toolbar, the menu and the keys all come from this list. */
export function listCommands(app: App, showHint: () => void): Command[] {
  const { store, dealing } = app;
  const commands: Command[] = [
    { label: 'Menu', icon: 'menu', home: 'toolbar', run: () => openMenu(app, commands) },
    { label: 'Can I still win?', icon: 'coach', home: 'roomy', run: () => askCanIStillWin(app) },
    { label: 'Review', icon: 'review', home: 'menu', run: () => openReview(app, store.state.game) },
    { label: 'Restart this deal', icon: 'restart', home: 'menu', run: () => store.dispatch({ type: 'restart' }) },
    { label: 'Recent games', icon: 'recent', home: 'menu', run: () => openRecentGames(app) },
    { label: 'Enter deal number', icon: 'number', home: 'menu', run: () => openEnterDeal(app) },
    { label: 'Share', icon: 'share', home: 'menu', run: () => openShare(app) },
    { label: 'Statistics', icon: 'statistics', home: 'roomy', run: () => openStatistics(app) },
    { label: 'Settings', icon: 'settings', home: 'roomy', run: () => openSettings(app) },
    { label: 'How to play', icon: 'help', home: 'roomy', key: '?', run: () => openHowToPlay(app) },
    { label: 'New game', icon: 'deal', home: 'toolbar', key: 'n', run: () => dealing.newGame() },
    {
      label: 'Hint',
      icon: 'hint',
      home: 'toolbar',
      key: 'h',
      run: showHint,
      isAvailable: ({ game }) => !isFinished(game),
    },
    {
      label: 'Undo',
      icon: 'undo',
      home: 'toolbar',
      key: 'u',
      run: () => store.dispatch({ type: 'undo' }),
      isAvailable: ({ game }) => game.cursor > 0,
    },
    {
      label: 'Redo',
      icon: 'redo',
      home: 'toolbar',
      key: 'r',
      run: () => store.dispatch({ type: 'redo' }),
      isAvailable: ({ game }) => game.cursor < game.turns.length,
    },
  ];
  return commands;
}
