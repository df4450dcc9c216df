/** Kept in `history.state`. The game has its own entry, and a spare one above it that Back can use up. */
type Entry = 'game' | 'spare';

/**
 * Lets the browser's Back button close a dialog. The spare entry is left in place when a dialog closes in another way:
 * taking it off is a navigation that finishes later, and could undo a reload or a new address that came in between.
 */
export class BackButton {
  private isOnSpare = history.state === 'spare';

  /** `closeDialog` says whether there was one to close. */
  constructor(closeDialog: () => boolean) {
    window.addEventListener('popstate', () => {
      const hasGoneBack = this.isOnSpare && history.state === 'game';
      this.isOnSpare = history.state === 'spare';
      // With no dialog open, the player meant to leave.
      if (hasGoneBack && !closeDialog()) history.back();
    });
  }

  /** Makes sure that the next Back stays on this page. */
  catchNext(): void {
    if (this.isOnSpare) return;
    history.replaceState('game' satisfies Entry, '');
    history.pushState('spare' satisfies Entry, '');
    this.isOnSpare = true;
  }
}
