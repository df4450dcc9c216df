import { counted, withCommas } from '../../engine/names';
import type { PendingImport } from '../../game/ports/saves';
import type { App } from '../app';
import { button, el } from '../dom';
import { aside, openDialog, paragraph } from './dialog';

// Safari reads the file some time after the click.
const DOWNLOAD_PATIENCE_MS = 60_000;

/** Export and import, for the Settings dialog. */
export function backupControls({ saves, messages }: App): HTMLElement[] {
  const report = el('div');
  const tell = (role: 'status' | 'alert', text: string): void => {
    report.replaceChildren(el('p', { role, class: role === 'alert' ? 'problem' : 'remark' }, text));
    report.scrollIntoView({ block: 'nearest' });
  };

  const exportBackup = async (): Promise<void> => {
    const backup = await saves.exportBackup();
    if (!backup.ok) return tell('alert', backup.error);
    const name = `yukon-solitaire-${new Date().toISOString().slice(0, 10)}.json`;
    const href = URL.createObjectURL(new Blob([backup.value], { type: 'application/json' }));
    el('a', { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_PATIENCE_MS);
    tell('status', `Exported ${name}.`);
  };

  const apply = async (pending: PendingImport): Promise<void> => {
    const outcome = await pending.apply();
    if (!outcome.ok) return tell('alert', outcome.error);
    // The settings on show may be out of date now.
    report.closest('dialog')?.close();
    messages.show({ text: 'Backup imported.' });
  };

  const picker = el('input', { type: 'file', hidden: true });
  picker.addEventListener('change', async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    report.replaceChildren();
    const pending = await saves.readBackup(file);
    picker.value = '';
    if (pending.ok) confirmImport(pending.value, () => apply(pending.value));
    else tell('alert', pending.error);
  });

  const buttons = [
    button({ label: 'Export backup', run: exportBackup }),
    button({ label: 'Import backup', run: () => picker.click() }),
  ];
  const note = aside('Games, statistics and settings in one file. Importing adds to what is here.');
  return [note, el('div', { class: 'row' }, ...buttons, picker), report];
}

function confirmImport({ games, played, won, settings }: PendingImport, run: () => void): void {
  const additions = [
    games > 0 && `${counted(games, 'game')} to Recent games`,
    played + won > 0 && `${withCommas(played)} played and ${withCommas(won)} won to the statistics`,
    settings > 0 && counted(settings, 'changed setting'),
  ].flatMap((text) => (text ? el('li', {}, text) : []));
  const hasNews = additions.length > 0;
  openDialog({
    title: 'Import backup',
    body: hasNews
      ? [paragraph('This backup adds:'), el('ul', {}, ...additions)]
      : [paragraph('Nothing to add: everything in this backup is here already.')],
    actions: [hasNews && { label: 'Import', look: 'primary', run }],
    closeLabel: hasNews ? 'Cancel' : 'Close',
  });
}
