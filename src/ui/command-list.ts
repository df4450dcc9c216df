import { isFinished } from '../game/game';
import { isPlayable, type State, shownGame, showsOwnGame } from '../game/state';
import type { Store } from '../game/store';
import type { Command } from './command';
import type { Dealing } from './dealing';
import type { UseFeature } from './features';

const canUndo = (state: State): boolean => isPlayable(state) && shownGame(state).cursor > 0;
const canRedo = (state: State): boolean => isPlayable(state) && shownGame(state).cursor < shownGame(state).turns.length;
const canHint = (state: State): boolean => showsOwnGame(state) && !isFinished(state.game);
const isNoExercise = ({ mode }: State): boolean => mode.kind !== 'practising';

/** Everything that the player can ask for by name. The toolbar, the menu and the keys all come from this list. */
export function listCommands(store: Store, dealing: Dealing, use: UseFeature): Command[] {
  const send = (type: 'undo' | 'redo' | 'restart') => (): void => store.dispatch({ type });
  // biome-ignore format: one command to a line
  const commands: Command[] = [
    { label: 'New game', icon: 'deal', home: 'unless-low', key: 'n', run: () => dealing.newGame() },
    { label: 'Menu', icon: 'menu', home: 'toolbar', run: () => use((to) => to.openMenu(commands)) },
    { label: 'More games', icon: 'games', home: 'menu', run: () => use((to) => to.openMoreGames()) },
    { label: 'Learn', icon: 'learn', home: 'menu', run: () => use((to) => to.openLearn()) },
    { label: 'Review', icon: 'review', home: 'menu', isAvailable: isNoExercise, run: () => use((to) => to.review(shownGame(store.state))) },
    { label: 'Restart this deal', icon: 'restart', home: 'menu', isAvailable: showsOwnGame, run: send('restart') },
    { label: 'Recent games', icon: 'recent', home: 'menu', run: () => use((to) => to.openRecentGames()) },
    { label: 'Enter deal number', icon: 'number', home: 'menu', run: () => use((to) => to.openEnterDeal()) },
    { label: 'Share', icon: 'share', home: 'menu', isAvailable: isNoExercise, run: () => use((to) => to.openShare()) },
    { label: 'Statistics', icon: 'statistics', home: 'roomy', run: () => use((to) => to.openStatistics()) },
    { label: 'Settings', icon: 'settings', home: 'roomy', run: () => use((to) => to.openSettings()) },
    { label: 'How to play', icon: 'help', home: 'roomy', key: '?', run: () => use((to) => to.openHowToPlay()) },
    { label: 'Can I still win?', icon: 'coach', home: 'toolbar', isAvailable: showsOwnGame, run: () => use((to) => to.askCanIStillWin()) },
    { label: 'Hint', icon: 'hint', home: 'toolbar', key: 'h', repeats: true, isAvailable: canHint, run: () => use((to) => to.showHint()) },
    { label: 'Undo', icon: 'undo', home: 'toolbar', key: 'u', repeats: true, isAvailable: canUndo, run: send('undo') },
    { label: 'Redo', icon: 'redo', home: 'toolbar', key: 'r', repeats: true, isAvailable: canRedo, run: send('redo') },
  ];
  return commands;
}
