/** Kept in `history.state`. The game has its own entry, and a spare one above it that Back can use up. */
type Entry = 'game' | 'spare';

/** Something that opens over the game. */
interface Layer {
  isOpen(): boolean;
  close(): void;
}

/**
 * Lets the browser's Back button close a layer. The spare entry is left in place when a layer closes in another way:
 * taking it off is a navigation that finishes later, and could undo a reload or a new address that came in between.
 */
class BackButton {
  private isOnSpare = history.state === 'spare';
  /** The uppermost is first. */
  private readonly layers: Layer[] = [];

  constructor() {
    window.addEventListener('popstate', () => {
      const hasGoneBack = this.isOnSpare && history.state === 'game';
      this.isOnSpare = history.state === 'spare';
      if (hasGoneBack) this.goBack();
    });
  }

  /** It lies beneath those that were added before. */
  addLayer(layer: Layer): void {
    this.layers.push(layer);
  }

  /** Makes sure that the next Back stays on this page. */
  catchNext(): void {
    if (this.isOnSpare) return;
    history.replaceState('game' satisfies Entry, '');
    history.pushState('spare' satisfies Entry, '');
    this.isOnSpare = true;
  }

  private goBack(): void {
    const uppermost = (): Layer | undefined => this.layers.find((layer) => layer.isOpen());
    const layer = uppermost();
    // With nothing open, the player meant to leave.
    if (layer) layer.close();
    else history.back();
    if (uppermost()) this.catchNext();
  }
}

export const backButton = new BackButton();
