import type { Notice } from '../game/ports/device';
import type { Store } from '../game/store';
import type { Messages } from './messages';

const UNREADABLE = {
  damaged: 'A damaged saved record was set aside, untouched. Everything else has loaded.',
  'newer-version': 'A record saved by a newer version is kept, untouched. Update the game to open it.',
};

/** Puts the notices from storage and from the browser into words. */
export class Notices {
  /** Set while a new version waits. */
  acceptUpdate: (() => void) | undefined;
  private withdrawNotSaving: (() => void) | undefined;

  constructor(
    private readonly store: Store,
    private readonly messages: Messages,
  ) {}

  show(notice: Notice): void {
    const { store, messages } = this;
    switch (notice.type) {
      case 'saving':
        this.withdrawNotSaving?.();
        this.withdrawNotSaving = notice.works
          ? undefined
          : messages.warn('Not saving: storage is blocked or full. Play on; the game keeps trying.', 'lasting');
        return;
      case 'set-aside':
        messages.warn(UNREADABLE[notice.cause]);
        return;
      case 'moved-elsewhere':
        messages.show({ text: 'This game has moved on in another tab or window. The table has caught up.' });
        return;
      case 'kept-both':
        messages.show({ text: 'This game has also moved on in another tab. Both are in Recent games.' });
        return;
      case 'offline-ready':
        if (store.state.settings.toldOfOfflinePlay) return;
        store.dispatch({ type: 'settings', changes: { toldOfOfflinePlay: true } });
        messages.showSoon('Ready to play offline.');
        return;
      case 'update':
        this.acceptUpdate = notice.accept;
        messages.showWhenFree({
          text: 'A new version is ready.',
          action: { label: 'Update', run: notice.accept },
        });
        return;
    }
  }
}
