import { t } from '@lingui/core/macro';
import { backButton } from '../back-button';
import { type Action, button, type Child, el } from '../dom';

export interface DialogContent {
  readonly title: string;
  readonly body: readonly Child[];
  /** Each closes the dialog, then runs. A Close button comes after them. */
  readonly actions?: readonly (Action | false)[];
  readonly closeLabel?: string;
  readonly className?: string;
  /** A confirmation, or a look at the rules, stands over the dialog that asked for it. Any other dialog takes the place of those that are open. */
  readonly standsOver?: boolean;
}

let dialogCount = 0;
/** The uppermost is last. One that has closed stays here until its `close` event, which comes a frame later. */
const dialogs = new Set<HTMLDialogElement>();
const listeners = new Set<(isOpen: boolean) => void>();
backButton.addLayer({ isOpen: isDialogOpen, close: () => openDialogs().at(-1)?.close() });

function openDialogs(): HTMLDialogElement[] {
  return [...dialogs].filter(({ open }) => open);
}

export function closeDialogs(): void {
  for (const dialog of openDialogs().reverse()) dialog.close();
}

export function isDialogOpen(): boolean {
  return openDialogs().length > 0;
}

/** Tells when any dialog opens, and when the last one has closed. Gives back a function that stops the telling. */
export function onDialogChange(listener: (isOpen: boolean) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** For a dialog that the game opens by itself: it waits its turn, and must then check that it still applies. */
export function whenNoDialog(open: () => void): void {
  if (!isDialogOpen()) {
    open();
    return;
  }
  const stop = onDialogChange(() => {
    if (isDialogOpen()) return;
    stop();
    open();
  });
}

function tellListeners(): void {
  for (const listener of listeners) listener(isDialogOpen());
}

/** Opens a native modal dialog, which keeps the focus in and gives it back. It leaves the DOM when it closes. */
export function openDialog({
  title,
  body,
  actions = [],
  closeLabel = t`Close`,
  className,
  standsOver,
}: DialogContent): HTMLDialogElement {
  const id = `dialog-${++dialogCount}`;
  const heading = el('h2', { id, tabindex: -1, autofocus: true }, title);
  const close: Action = { label: closeLabel, run: () => {} };
  const buttons = [...actions, close].map((action) => action && closingButton(action));
  const content = el('div', { class: 'body' }, ...body);
  const dialog = el(
    'dialog',
    { 'aria-labelledby': id, class: className },
    heading,
    content,
    el('footer', {}, ...buttons),
  );

  dialog.addEventListener('close', () => {
    dialog.remove();
    dialogs.delete(dialog);
    // What had the focus may be gone, as Auto-finish is after a win.
    if (document.activeElement === document.body) document.getElementById('board')?.focus();
    if (!isDialogOpen()) tellListeners();
  });
  closeOnPressOutside(dialog);

  if (!standsOver) closeDialogs();
  document.body.append(dialog);
  dialog.showModal();
  keepScrollable(content);
  dialogs.add(dialog);
  backButton.catchNext();
  tellListeners();
  return dialog;
}

/** Text that scrolls has to be reachable by keyboard, even if it only comes to scroll when the phone is turned. */
function keepScrollable(content: HTMLElement): void {
  const check = (): void => {
    if (content.scrollHeight > content.clientHeight) content.tabIndex = 0;
  };
  check();
  new ResizeObserver(check).observe(content);
}

/** Both ends of the click must be outside, or selecting text could close the dialog. */
function closeOnPressOutside(dialog: HTMLDialogElement): void {
  let isPressedOutside = false;
  dialog.addEventListener('pointerdown', ({ target }) => {
    isPressedOutside = target === dialog;
  });
  dialog.addEventListener('click', ({ target }) => isPressedOutside && target === dialog && dialog.close());
}

/** A button that closes the dialog it is in, then runs. */
export function closingButton(action: Action): HTMLButtonElement {
  const element = button({
    ...action,
    run: () => {
      element.closest('dialog')?.close();
      action.run();
    },
  });
  return element;
}

export function section(heading: string, ...children: Child[]): HTMLElement {
  return el('section', {}, el('h3', {}, heading), ...children);
}

export function paragraph(...children: Child[]): HTMLElement {
  return el('p', {}, ...children);
}

export function aside(...children: Child[]): HTMLElement {
  return el('p', { class: 'aside' }, ...children);
}

/** Named figures, side by side. */
export function figureList(figures: readonly [string, ...Child[]][]): HTMLElement {
  const entries = figures.map(([name, ...value]) => el('div', {}, el('dt', {}, name), el('dd', {}, ...value)));
  return el('dl', { class: 'figure-list' }, ...entries);
}
