import { t } from '@lingui/core/macro';
import { type Game, positionOf } from '../../game/game';
import { type DeadEnd, describeDeadEnd } from '../../words/dead-end';
import type { Needs } from '../parts';
import { isDialogOpen, openDialog, paragraph } from './dialog';

interface NoMoreMovesNeeds extends Needs<'store' | 'dealing'> {
  whereILostIt(): void;
  review(game: Game): void;
}

export function openNoMoreMoves(needs: NoMoreMovesNeeds, kind: DeadEnd): void {
  const { store, dealing } = needs;
  // Hint's answer may come after the player has opened something else.
  if (isDialogOpen()) return;
  const hasMoved = store.state.game.cursor > 0;
  openDialog({
    title: t`No more moves`,
    body: [paragraph(describeDeadEnd(positionOf(store.state.game), kind))],
    actions: [
      { label: t`Where did I lose it?`, look: 'primary', run: needs.whereILostIt },
      hasMoved && { label: t`Review`, run: () => needs.review(store.state.game) },
      hasMoved && { label: t`Undo`, run: () => store.dispatch({ type: 'undo' }) },
      { label: t`New game`, run: () => dealing.newGame() },
      hasMoved && { label: t`Restart this deal`, run: () => store.dispatch({ type: 'restart' }) },
    ],
  });
}
