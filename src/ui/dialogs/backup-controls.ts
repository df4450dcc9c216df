import { counted, withCommas } from '../../engine/names';
import type { PendingImport } from '../../game/ports/saves';
import { button, type Child, el, setAvailable } from '../dom';
import type { Needs } from '../needs';
import { aside, openDialog, paragraph } from './dialog';

// Safari reads the file some time after the click.
const DOWNLOAD_PATIENCE_MS = 60_000;

/** Export and import, for the Settings dialog. */
export function backupControls({ saves, device, messages }: Needs<'saves' | 'device' | 'messages'>): HTMLElement[] {
  const report = el('div');
  const tell = (role: 'status' | 'alert', ...content: Child[]): void => {
    report.replaceChildren(el('p', { role, class: role === 'alert' ? 'problem' : 'remark' }, ...content));
    report.scrollIntoView({ block: 'nearest' });
  };

  const whileBusy = async <T>(label: string, work: Promise<T>): Promise<T> => {
    for (const each of buttons) setAvailable(each, false);
    tell('status', `${label} `, el('progress', { 'aria-label': label }));
    const outcome = await work;
    for (const each of buttons) setAvailable(each, true);
    report.replaceChildren();
    return outcome;
  };

  const exportBackup = async (): Promise<void> => {
    const backup = await whileBusy('Exporting…', saves.exportBackup());
    if (!backup.ok) return tell('alert', backup.error);
    const { text, warning } = backup.value;
    const file = new File([text], `yukon-solitaire-${localDate()}.json`, { type: 'application/json' });
    // In an installed iOS app, a download saves nothing.
    const shared = device.installRoute() === 'installed' ? await share(file) : 'unavailable';
    if (shared === 'cancelled') return;
    if (shared === 'unavailable') download(file);
    if (warning) tell('alert', warning);
    else tell('status', `Exported ${file.name}.`);
  };

  const apply = async (pending: PendingImport): Promise<void> => {
    const outcome = await whileBusy('Importing…', pending.apply());
    if (!outcome.ok) return tell('alert', outcome.error);
    report.closest('dialog')?.close();
    messages.show({ text: 'Backup imported.' });
  };

  const picker = el('input', { type: 'file', hidden: true });
  picker.addEventListener('change', async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    const pending = await whileBusy(
      'Reading the backup…',
      saves.readBackup({ size: file.size, text: () => textOf(file) }),
    );
    picker.value = '';
    // Closing Settings calls the import off.
    if (!report.isConnected) return;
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

function localDate(): string {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, '0')).join('-');
}

/** Unlike `File.text`, this follows a UTF-16 byte order mark. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(String(reader.result)), onerror: reject });
    reader.readAsText(file);
  });
}

async function share(file: File): Promise<'shared' | 'cancelled' | 'unavailable'> {
  try {
    await navigator.share({ files: [file] });
    return 'shared';
  } catch (error) {
    return (error as Error).name === 'AbortError' ? 'cancelled' : 'unavailable';
  }
}

function download(file: File): void {
  const href = URL.createObjectURL(file);
  el('a', { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_PATIENCE_MS);
}

function confirmImport({ games, crowdedOut, played, won, settings, progress }: PendingImport, run: () => void): void {
  const additions = [
    games > 0 && `${counted(games, 'game')} to Recent games`,
    played + won > 0 && `${withCommas(played)} played and ${withCommas(won)} won to the statistics`,
    progress > 0 && `${counted(progress, 'step')} of progress in lessons and puzzles`,
    settings > 0 && counted(settings, 'changed setting'),
  ].flatMap((text) => (text ? el('li', {}, text) : []));
  const adds = additions.length > 0;
  const noRoom = `Recent games has no room for ${counted(crowdedOut, 'older unfinished game')} from backups.`;
  openDialog({
    title: 'Import backup',
    isConfirmation: true,
    body: [
      paragraph(
        adds
          ? 'This backup adds:'
          : crowdedOut > 0
            ? 'Nothing to add.'
            : 'Nothing to add: everything in this backup is here already.',
      ),
      adds && el('ul', {}, ...additions),
      crowdedOut > 0 && paragraph(`${noRoom} Every game played on this device stays.`),
    ],
    actions: [adds && { label: 'Import', look: 'primary', run }],
    closeLabel: adds ? 'Cancel' : 'Close',
  });
}
