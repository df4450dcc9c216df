import type { App } from '../app';
import { askWhereILostIt } from '../coach/review';
import { openDialog, paragraph } from './dialog';

const EXPLANATIONS = {
  'no-moves': 'No card can move from here.',
  'only-shuffling':
    'Only shuffling is left: cards can still move, but no sequence of moves turns one up or gets more onto the foundations.',
};

export function openNoMoreMoves(app: App, kind: keyof typeof EXPLANATIONS): void {
  const { store, dealing } = app;
  openDialog({
    title: 'No more moves',
    body: [paragraph(EXPLANATIONS[kind])],
    actions: [
      { label: 'Where did I lose it?', look: 'primary', run: () => askWhereILostIt(app) },
      store.state.game.cursor > 0 && { label: 'Undo', run: () => store.dispatch({ type: 'undo' }) },
      { label: 'New game', run: () => dealing.newGame() },
      { label: 'Restart this deal', run: () => store.dispatch({ type: 'restart' }) },
    ],
  });
}
