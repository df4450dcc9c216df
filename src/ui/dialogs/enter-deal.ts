import { t } from '@lingui/core/macro';
import type { Puzzle } from '../../game/learn/puzzle';
import { variantOf } from '../../variants';
import { describeBadLink } from '../../words/links';
import { fullVariantName, shortVariantName, variantName } from '../../words/names';
import { el } from '../dom';
import type { Needs } from '../needs';
import { aside, openDialog } from './dialog';

interface EnterDealNeeds extends Needs<'store' | 'device' | 'dealing'> {
  openPuzzle(puzzle: Puzzle): void;
}

function shownNames(id: string): string[] {
  return [variantName, shortVariantName, fullVariantName].map((nameOf) => nameOf(variantOf(id)));
}

export function openEnterDeal({ store, device, dealing, openPuzzle }: EnterDealNeeds): void {
  const { variant } = store.state.game;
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
    const entry = await device.destinationOf(field.value, variant, shownNames);
    field.setAttribute('aria-invalid', String(!entry.ok));
    if (!entry.ok)
      return problem.replaceChildren(el('p', { role: 'alert', class: 'problem' }, describeBadLink(entry.error)));
    dialog.close();
    const { game, dealtAtRandom, puzzle } = entry.value;
    if (puzzle) openPuzzle(puzzle);
    else if (dealtAtRandom) dealing.newGame(game.variant);
    else dealing.open(game);
  });
}
