import { t } from '@lingui/core/macro';
import type { BadLink } from '../../engine/bad-link';
import type { Deal } from '../../engine/deal';
import { type Outcome, success } from '../../engine/outcome';
import { formatStandard, hasStandardNotation } from '../../engine/standard-notation';
import { lineOf } from '../../game/game';
import type { Puzzle } from '../../game/learn/puzzle';
import type { Device } from '../../game/ports/device';
import { shownGame } from '../../game/state';
import { describeBadLink } from '../../words/links';
import { dealName } from '../../words/names';
import { button, el } from '../dom';
import type { Needs } from '../parts';
import { openDialog } from './dialog';

interface Offer {
  readonly id: string;
  readonly label: string;
  readonly action: string;
  readonly link: Outcome<string, BadLink>;
}

export function openShare({ store, device }: Needs<'store' | 'device'>): void {
  const game = shownGame(store.state);
  const line = lineOf(game);
  const offers = [
    { id: 'deal', label: t`Link to the deal`, action: t`Share this deal`, link: device.linkTo(game) },
    { id: 'position', label: t`Link to the position`, action: t`Share this position`, link: device.linkTo(game, line) },
  ];
  const moves = line.length > 0 && hasStandardNotation(game.start) && movesField(formatStandard(game.start, line));
  offerLinks(device, game, line.length > 0 ? offers : offers.slice(0, 1), moves);
}

export function openPuzzleShare(device: Device, puzzle: Puzzle): void {
  const link = success(device.linkToPuzzle(puzzle));
  offerLinks(device, puzzle, [{ id: 'puzzle', label: t`Link to the puzzle`, action: t`Share this puzzle`, link }]);
}

/** FreeCell's moves in standard notation, to copy. */
export function movesField(moves: string): HTMLElement {
  const field = el('textarea', { id: 'standard-moves', rows: 2, readonly: true }, moves);
  const status = el('p', { role: 'status', class: 'remark' });
  const run = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(moves);
      status.textContent = t`Moves copied.`;
    } catch {
      field.select();
      status.textContent = t`The moves are selected, ready to copy.`;
    }
  };
  const label = el('label', { for: field.id }, t`Moves in standard notation`);
  return el('div', { class: 'field' }, label, field, button({ label: t`Copy the moves`, run }), status);
}

/** The first is the usual one. */
function offerLinks(device: Device, deal: Deal, offers: readonly Offer[], more: HTMLElement | false = false): void {
  const game = dealName(deal);
  const status = el('p', { role: 'status', class: 'remark' });
  const remarks = {
    shared: t`Shared.`,
    copied: t`Link copied.`,
    cancelled: '',
    manual: t`The link is selected, ready to copy.`,
  };

  const fields = offers.map(({ id, label, action, link }, index) => {
    if (!link.ok) return el('p', {}, describeBadLink(link.error));
    const field = el('input', { id: `link-to-${id}`, type: 'url', readonly: true, value: link.value });
    const run = async (): Promise<void> => {
      const how = await device.share(link.value, t`Solitaire: ${game}`);
      status.textContent = remarks[how];
      if (how === 'manual') field.select();
    };
    const share = button({ label: action, icon: 'share', look: index === 0 ? 'primary' : undefined, run });
    return el('div', { class: 'field' }, el('label', { for: field.id }, label), field, share);
  });
  openDialog({ title: t`Share`, body: [...fields, status, more] });
}
