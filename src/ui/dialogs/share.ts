import type { Move } from '../../engine/move';
import { lineOf } from '../../game/game';
import type { Device } from '../../game/ports/device';
import { shownGame } from '../../game/state';
import type { Store } from '../../game/store';
import { variantOf } from '../../variants';
import { button, el } from '../dom';
import { openDialog } from './dialog';

interface Needs {
  readonly store: Store;
  readonly device: Device;
}

const RESULTS = {
  shared: 'Shared.',
  copied: 'Link copied.',
  cancelled: '',
  manual: 'The link is selected, ready to copy.',
};

export function openShare({ store, device }: Needs): void {
  const game = shownGame(store.state);
  // "Russian Solitaire #7", "Spider Solitaire (two suits) #7"
  const title = `${variantOf(game.variant).name.replace(/ \(|$/, ' Solitaire$&')} #${game.seed}`;
  const status = el('p', { role: 'status', class: 'remark' });

  const offer = (noun: string, moves?: readonly Move[]): HTMLElement => {
    const link = device.linkTo(game, moves);
    if (!link.ok) return el('p', {}, link.error);
    const id = `link-to-${noun}`;
    const field = el('input', { id, type: 'url', readonly: true, value: link.value });
    const run = async (): Promise<void> => {
      const result = await device.share(link.value, title);
      status.textContent = RESULTS[result];
      if (result === 'manual') field.select();
    };
    const share = button({ label: `Share this ${noun}`, icon: 'share', look: moves ? undefined : 'primary', run });
    return el('div', { class: 'field' }, el('label', { for: id }, `Link to the ${noun}`), field, share);
  };

  openDialog({ title: 'Share', body: [offer('deal'), game.cursor > 0 && offer('position', lineOf(game)), status] });
}
