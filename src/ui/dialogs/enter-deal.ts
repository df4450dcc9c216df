import { t } from '@lingui/core/macro';
import type { Puzzle } from '../../game/learn/puzzle';
import { shownGame } from '../../game/state';
import { variantOf } from '../../variants';
import { variantName } from '../../words/names';
import { el } from '../dom';
import type { Needs } from '../needs';
import { aside, openDialog } from './dialog';

interface EnterDealNeeds extends Needs<'store' | 'device' | 'dealing'> {
  openPuzzle(puzzle: Puzzle): void;
}

export function openEnterDeal({ store, device, dealing, openPuzzle }: EnterDealNeeds): void {
  const { variant } = shownGame(store.state);
  const field = el('input', {
    id: 'deal-number',
    type: 'text',
    inputmode: 'numeric',
    enterkeyhint: 'go',
    autocomplete: 'off',
    'aria-describedby': 'deal-problem',
  });
  const problem = el('div', { id: 'deal-problem' });
  const form = el(
    'form',
    { class: 'field' },
    el('label', { for: 'deal-number' }, t`Deal number or link`),
    field,
    problem,
    el('button', { class: 'primary' }, t`Deal`),
  );
  const name = variantName(variantOf(variant));
  const note = aside(
    variantOf(variant).firstTwisterDeal
      ? t`A number deals ${name}. The numbers are Microsoft’s.`
      : t`A number deals ${name}. The numbers are the same as in PySolFC.`,
  );
  const dialog = openDialog({ title: t`Enter deal number`, className: 'high', body: [form, note] });
  field.focus();

  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    const entry = await device.destinationOf(field.value, variant);
    field.setAttribute('aria-invalid', String(!entry.ok));
    if (!entry.ok) return problem.replaceChildren(el('p', { role: 'alert', class: 'problem' }, entry.error));
    dialog.close();
    const { game, dealtAtRandom, puzzle } = entry.value;
    if (puzzle) openPuzzle(puzzle);
    else if (dealtAtRandom) dealing.newGame(game.variant);
    else dealing.open(game);
  });
}
