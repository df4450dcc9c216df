import { msg } from '@lingui/core/macro';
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
    { label: msg({ message: 'New game', context: 'in the toolbar: keep it short' }), icon: 'deal', home: 'unless-low', key: 'n', run: () => dealing.newGame() },
    { label: msg`Menu`, icon: 'menu', home: 'toolbar', run: () => use((to) => to.openMenu(commands)) },
    { label: msg`More games`, icon: 'games', home: 'menu', run: () => use((to) => to.openMoreGames()) },
    { label: msg`Learn`, icon: 'learn', home: 'menu', run: () => use((to) => to.openLearn()) },
    { label: msg`Review`, icon: 'review', home: 'menu', isAvailable: isNoExercise, run: () => use((to) => to.review(shownGame(store.state))) },
    { label: msg`Restart this deal`, icon: 'restart', home: 'menu', isAvailable: showsOwnGame, run: send('restart') },
    { label: msg`Recent games`, icon: 'recent', home: 'menu', run: () => use((to) => to.openRecentGames()) },
    { label: msg`Enter deal number`, icon: 'number', home: 'menu', run: () => use((to) => to.openEnterDeal()) },
    { label: msg`Share`, icon: 'share', home: 'menu', isAvailable: isNoExercise, run: () => use((to) => to.openShare()) },
    { label: msg`Statistics`, icon: 'statistics', home: 'menu', run: () => use((to) => to.openStatistics()) },
    { label: msg`Settings`, icon: 'settings', home: 'menu', run: () => use((to) => to.openSettings()) },
    { label: msg`How to play`, icon: 'help', home: 'menu', key: '?', run: () => use((to) => to.openHowToPlay()) },
    { label: msg`Can I still win?`, icon: 'coach', home: 'toolbar', isAvailable: showsOwnGame, run: () => use((to) => to.askCanIStillWin()) },
    { label: msg`Hint`, icon: 'hint', home: 'toolbar', key: 'h', repeats: true, isAvailable: canHint, run: () => use((to) => to.showHint()) },
    { label: msg`Undo`, icon: 'undo', home: 'toolbar', key: 'u', repeats: true, isAvailable: canUndo, run: send('undo') },
    { label: msg`Redo`, icon: 'redo', home: 'toolbar', key: 'r', repeats: true, isAvailable: canRedo, run: send('redo') },
    { label: msg`Pause`, home: 'clock', key: 'p', isAvailable: showsOwnGame, run: () => use((to) => to.pause()) },
  ];
  return commands;
}
