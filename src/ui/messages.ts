import { t } from '@lingui/core/macro';
import { type Action, button, el, nodes, withCards } from './dom';

const PLAIN_MS = 5000;
const WITH_ACTION_MS = 12_000;

export interface Message {
  readonly text: string;
  readonly action?: Action;
  /** Stays until it is cleared or replaced. */
  readonly stays?: boolean;
  /** Gives it a button that dismisses it. */
  readonly onDismiss?: () => void;
}

function dismissButton(run: () => void): HTMLElement {
  return button({ label: t`Dismiss`, icon: 'close', look: 'icon', run });
}

/** The line of text under the cards, and what is said to screen readers alone. Each message goes to just one. */
export class Messages {
  readonly line = el('div', { class: 'line', role: 'status' });
  readonly speech = el('div', { class: 'spoken', 'aria-live': 'polite' });
  readonly warnings = el('div', { class: 'warnings' });

  private shown: Message | undefined;
  private timer = 0;

  show(message: Message): void {
    const { text, action, stays, onDismiss } = message;
    this.clear();
    this.shown = message;
    const closing = (run?: () => void) => (): void => {
      this.clear();
      run?.();
    };
    const buttons = [
      action && button({ ...action, run: closing(action.run), look: 'quiet' }),
      onDismiss && dismissButton(closing(onDismiss)),
    ];
    this.line.append(...nodes([el('p', {}, ...withCards(text)), ...buttons]));
    if (!stays) this.timer = window.setTimeout(() => this.expire(), action ? WITH_ACTION_MS : PLAIN_MS);
  }

  showNotLoaded(): void {
    this.show({ text: t`That part of the game has not loaded. Reconnect, then reload the page.` });
  }

  /** For news that can wait: it pushes aside no message but an offer, which would stay until it is dismissed. */
  showWhenFree(message: Message, isStillTrue: () => boolean = () => true): void {
    if (!isStillTrue()) return;
    if (this.shown && !this.shown.onDismiss) setTimeout(() => this.showWhenFree(message, isStillTrue), 1000);
    else this.show(message);
  }

  /** For a few words that should not push an offer aside: they go in front of it. */
  showSoon(text: string): void {
    if (this.shown?.onDismiss) this.show({ ...this.shown, text: `${text} ${this.shown.text}` });
    else this.showWhenFree({ text });
  }

  /** With a message, clears only that one. */
  clear(message: Message | undefined = this.shown): void {
    if (message !== this.shown) return;
    clearTimeout(this.timer);
    this.shown = undefined;
    this.line.replaceChildren();
  }

  /** Shows an alert until the function returned is called, or the player dismisses it. */
  warn(text: string, kind: 'dismissible' | 'lasting' = 'dismissible'): () => void {
    const remove = (): void => warning.remove();
    const dismiss = kind === 'dismissible' && dismissButton(remove);
    const warning = el('div', { class: 'warning' }, el('p', { role: 'alert' }, text), dismiss);
    this.warnings.append(warning);
    return remove;
  }

  /** Shows advice beside the line, which stays free, until the function returned is called or it is dismissed. */
  advise(text: string, action: Action): () => void {
    const remove = (): void => advice.remove();
    const advice = el(
      'div',
      { class: 'advice', role: 'status' },
      el('p', {}, text),
      button({ ...action, look: 'quiet' }),
      dismissButton(remove),
    );
    this.warnings.append(advice);
    return remove;
  }

  say(text: string): void {
    // A new node each time, so that the same words twice running are still spoken.
    this.speech.replaceChildren(el('p', {}, text));
  }

  /** Speaks after what was last said, without cutting it short. */
  sayNext(text: string): void {
    this.speech.append(el('p', {}, text));
  }

  private expire(): void {
    if (!this.line.contains(document.activeElement)) this.clear();
  }
}
