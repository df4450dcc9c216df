import type { Store } from '../../game/store';
import type { Dealing } from '../dealing';
import { isDialogOpen, openDialog, paragraph } from './dialog';

interface Needs {
  readonly store: Store;
  readonly dealing: Dealing;
  whereILostIt(): void;
}

const EXPLANATIONS = {
  'no-moves': 'No card can move from here.',
  'only-shuffling':
    'Only shuffling is left: cards can still move, but no sequence of moves brings a new card into play or gets more onto the foundations.',
};

export type DeadEnd = keyof typeof EXPLANATIONS;

export function openNoMoreMoves(needs: Needs, kind: DeadEnd): void {
  const { store, dealing } = needs;
  // Hint's answer may come after the player has opened something else.
  if (isDialogOpen()) return;
  openDialog({
    title: 'No more moves',
    body: [paragraph(EXPLANATIONS[kind])],
    actions: [
      { label: 'Where did I lose it?', look: 'primary', run: needs.whereILostIt },
      store.state.game.cursor > 0 && { label: 'Undo', run: () => store.dispatch({ type: 'undo' }) },
      { label: 'New game', run: () => dealing.newGame() },
      { label: 'Restart this deal', run: () => store.dispatch({ type: 'restart' }) },
    ],
  });
}
