import { t } from '@lingui/core/macro';
import { keyOf } from '../../input/keys';
import { openDialog } from './dialog';

/** The clock waits behind any dialog. This one also hides the cards, so that the wait is no time to think. */
export function openPause(): void {
  const dialog = openDialog({ title: t`Paused`, className: 'paused', body: [], closeLabel: t`Resume` });
  const page = document.getElementById('page') as HTMLElement;
  page.classList.add('paused');
  dialog.querySelector('button')?.classList.add('primary');
  dialog.addEventListener('close', () => page.classList.remove('paused'));
  dialog.addEventListener('keydown', (event) => {
    if (keyOf(event) !== 'p' || event.repeat || event.ctrlKey || event.metaKey) return;
    // Or the page would hear the same key, and pause again.
    event.stopPropagation();
    dialog.close();
  });
}
