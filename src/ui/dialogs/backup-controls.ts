import { plural, t } from '@lingui/core/macro';
import type { Export, PendingImport } from '../../game/ports/saves';
import { describeBackupProblem, describeDamagedGames, listAdditions } from '../../words/backups';
import { button, type Child, el, setAvailable } from '../dom';
import type { Needs } from '../parts';
import { aside, openDialog, paragraph } from './dialog';

// Safari reads the file some time after the click.
const DOWNLOAD_PATIENCE_MS = 60_000;

/** Export and import, for the Settings dialog. */
export function backupControls({ saves, device, messages }: Needs<'saves' | 'device' | 'messages'>): HTMLElement[] {
  const report = el('div', { class: 'stack' });
  const tell = (role: 'status' | 'alert', content: Child[], next?: HTMLElement): void => {
    const line = el('p', { role, class: role === 'alert' ? 'problem' : 'remark' }, ...content);
    report.replaceChildren(line, next ?? '');
    report.scrollIntoView({ block: 'nearest' });
    next?.focus();
  };

  const whileBusy = async <T>(label: string, work: Promise<T>): Promise<T> => {
    for (const each of buttons) setAvailable(each, false);
    tell('status', [label, ' ', el('progress', { 'aria-label': label })]);
    const outcome = await work;
    for (const each of buttons) setAvailable(each, true);
    report.replaceChildren();
    return outcome;
  };

  const exportBackup = async (): Promise<void> => {
    const backup = await whileBusy(t`Exporting…`, saves.exportBackup());
    if (!backup) return tell('alert', [describeBackupProblem({ kind: 'not-loaded' })]);
    const name = `yukon-solitaire-${localDate()}.json`;
    const file = new File([backup.text], name, { type: 'application/json' });
    const conclude = (): void =>
      backup.isComplete ? tell('status', [t`Exported ${name}.`]) : tell('alert', [describeIncomplete(backup)]);
    if (device.canDownload()) {
      download(file);
      return conclude();
    }
    // The share sheet opens only during a tap, and the first has lapsed while the file was made.
    const share = async (): Promise<void> => {
      const sharing = await device.shareFile(file);
      if (sharing === 'shared') conclude();
      if (sharing === 'refused') tell('alert', [t`The backup was not saved: the share sheet did not open.`], save);
    };
    const save = button({ label: t`Save backup`, icon: 'share', look: 'primary', run: share });
    tell('status', [t`The backup is ready, and not saved yet.`], save);
  };

  const apply = async (pending: PendingImport): Promise<void> => {
    if (await whileBusy(t`Importing…`, pending.apply())) {
      report.closest('dialog')?.close();
      messages.show({ text: t`Backup imported.` });
      return;
    }
    const text = t`Nothing was imported, because the browser’s storage is full or not working.`;
    if (report.isConnected) tell('alert', [text]);
    else messages.warn(text);
  };

  const picker = el('input', { type: 'file', hidden: true });
  picker.addEventListener('change', async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    const reading = saves.readBackup({ size: file.size, text: () => textOf(file) });
    const pending = await whileBusy(t`Reading the backup…`, reading);
    picker.value = '';
    // Closing Settings calls the import off.
    if (!report.isConnected) return;
    if (pending.ok) confirmImport(pending.value, () => apply(pending.value));
    else tell('alert', [describeBackupProblem(pending.error)]);
  });

  const buttons = [
    button({ label: t`Export backup`, run: exportBackup }),
    button({ label: t`Import backup`, run: () => picker.click() }),
  ];
  const note = aside(t`Games, statistics and settings in one file. Importing adds to what is here.`);
  return [note, el('div', { class: 'row' }, ...buttons, picker), report];
}

function describeIncomplete({ games }: Export): string {
  return plural(games, {
    one: 'The browser’s storage could not be read, so the file holds only # game, and may lack statistics and progress. Reload the page and export again.',
    other:
      'The browser’s storage could not be read, so the file holds only # games, and may lack statistics and progress. Reload the page and export again.',
  });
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

function download(file: File): void {
  const href = URL.createObjectURL(file);
  el('a', { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_PATIENCE_MS);
}

function confirmImport(pending: PendingImport, run: () => void): void {
  const additions = listAdditions(pending).map((line) => el('li', {}, line));
  const [adds, isDamaged] = [additions.length > 0, pending.damaged.length > 0];
  const nothing = isDamaged ? t`Nothing to add.` : t`Nothing to add: everything in this backup is here already.`;
  openDialog({
    title: t`Import backup`,
    standsOver: true,
    body: [
      paragraph(adds ? t`This backup adds:` : nothing),
      adds && el('ul', {}, ...additions),
      isDamaged && el('p', { class: 'problem' }, describeDamagedGames(pending.damaged)),
    ],
    actions: [adds && { label: t`Import`, look: 'primary', run }],
    closeLabel: adds ? t`Cancel` : t`Close`,
  });
}
