import { t } from '@lingui/core/macro';
import { standInShown } from '../../engine/board';
import type { Move } from '../../engine/move';
import type { Pile } from '../../engine/pile';
import { applyMove } from '../../engine/rules';
import { shownPosition } from '../../game/state';
import type { Store } from '../../game/store';
import { openDialog } from '../dialogs/dialog';
import { el } from '../dom';
import { CardPicker } from './card-picker';

/** Asks for each card that a move turns up and that was not entered, then makes the move. */
export function askWhichCard(store: Store, move: Move): void {
  const question = el('p', { role: 'status' });
  const unnamed = (): ReturnType<typeof standInShown> => {
    const position = shownPosition(store.state);
    return standInShown(position, applyMove(position, move));
  };
  const ask = (): void => {
    const shown = unnamed();
    if (!shown) {
      dialog.close();
      store.dispatch({ type: 'move', move });
      return;
    }
    const { variant, standIns = [] } = shownPosition(store.state);
    const number = shown.pile.down.length - shown.pile.down.indexOf(shown.card);
    question.textContent = describePlace(shown.pile, number, variant.stock?.cardsPerDraw ?? 1);
    picker.offer(standIns);
  };
  const picker = new CardPicker((face) => {
    const shown = unnamed();
    if (shown) store.dispatch({ type: 'name', standIn: shown.card, face });
    ask();
  });
  const dialog = openDialog({
    title: t`Which card is it?`,
    className: 'name-card',
    body: [question, picker.element],
    closeLabel: t`Cancel the move`,
  });
  dialog.addEventListener('keydown', (event) => picker.type(event) && event.preventDefault());
  // Another tab may move the game on, and the move is then of a position that has gone.
  const stop = store.subscribe(({ event }) => event.type === 'caught-up' && dialog.close());
  dialog.addEventListener('close', stop);
  ask();
}

function describePlace({ kind, id: column }: Pile, number: number, count: number): string {
  if (kind === 'column') return t`The card that turns up in column ${column}`;
  if (kind === 'reserve') return t`The next card of the reserve`;
  return count > 1
    ? t`Card ${number} of ${count}, in the order that they leave the stock`
    : t`The next card of the stock`;
}
