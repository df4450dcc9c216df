import { t } from '@lingui/core/macro';
import type { Standing } from '../../game/records/learning';
import { closingButton } from '../dialogs/dialog';
import { type Action, el } from '../dom';

/** A lesson or a mistake in Learn. */
export function row(action: Action, standing?: Standing, detail?: string): HTMLElement {
  const element = closingButton(action);
  if (detail) element.firstElementChild?.append(' ', el('small', {}, detail));
  if (standing === 'solved') element.append(el('span', { class: 'tag good' }, t`Done`));
  if (standing === 'seen') element.append(el('span', { class: 'tag' }, t`Seen`));
  return element;
}
