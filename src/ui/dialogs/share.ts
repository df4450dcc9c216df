import type { BadLink } from '../../engine/bad-link';
import type { Deal } from '../../engine/deal';
import { type Outcome, success } from '../../engine/outcome';
import { lineOf } from '../../game/game';
import type { Puzzle } from '../../game/learn/puzzle';
import type { Device } from '../../game/ports/device';
import { shownGame } from '../../game/state';
import { variantOf } from '../../variants';
import { describeBadLink } from '../../words/links';
import { button, el } from '../dom';
import type { Needs } from '../needs';
import { openDialog } from './dialog';

const REMARKS = {
  shared: 'Shared.',
  copied: 'Link copied.',
  cancelled: '',
  manual: 'The link is selected, ready to copy.',
};

export function openShare({ store, device }: Needs<'store' | 'device'>): void {
  const game = shownGame(store.state);
  const position = game.cursor > 0 && { position: device.linkTo(game, lineOf(game)) };
  offerLinks(device, game, { deal: device.linkTo(game), ...position });
}

export function openPuzzleShare(device: Device, puzzle: Puzzle): void {
  offerLinks(device, puzzle, { puzzle: success(device.linkToPuzzle(puzzle)) });
}

/** `links` are named by what they lead to. The first is the usual one. */
function offerLinks(device: Device, { variant, seed }: Deal, links: Record<string, Outcome<string, BadLink>>): void {
  // "Russian Solitaire #7", "Spider Solitaire (two suits) #7"
  const title = `${variantOf(variant).name.replace(/ \(|$/, ' Solitaire$&')} #${seed}`;
  const status = el('p', { role: 'status', class: 'remark' });

  const offers = Object.entries(links).map(([noun, link], index) => {
    if (!link.ok) return el('p', {}, describeBadLink(link.error));
    const id = `link-to-${noun}`;
    const field = el('input', { id, type: 'url', readonly: true, value: link.value });
    const run = async (): Promise<void> => {
      const how = await device.share(link.value, title);
      status.textContent = REMARKS[how];
      if (how === 'manual') field.select();
    };
    const share = button({
      label: `Share this ${noun}`,
      icon: 'share',
      look: index === 0 ? 'primary' : undefined,
      run,
    });
    return el('div', { class: 'field' }, el('label', { for: id }, `Link to the ${noun}`), field, share);
  });
  openDialog({ title: 'Share', body: [...offers, status] });
}
