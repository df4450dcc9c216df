import { t } from '@lingui/core/macro';
import type { Notice } from '../game/ports/device';
import type { Store } from '../game/store';
import type { Messages } from './messages';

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
          : messages.warn(t`Not saving: storage is blocked or full. Play on; the game keeps trying.`, 'lasting');
        return;
      case 'set-aside':
        messages.warn(
          notice.cause === 'damaged'
            ? t`A damaged saved record was set aside, untouched. Everything else has loaded.`
            : t`A record saved by a newer version is kept, untouched. Update the game to open it.`,
        );
        return;
      case 'moved-elsewhere':
        messages.show({ text: t`This game has moved on in another tab or window. The table has caught up.` });
        return;
      case 'kept-both':
        messages.show({ text: t`This game has also moved on in another tab. Both are in Recent games.` });
        return;
      case 'offline-ready':
        if (store.state.settings.toldOfOfflinePlay) return;
        store.dispatch({ type: 'settings', changes: { toldOfOfflinePlay: true } });
        messages.showSoon(t`Ready to play offline.`);
        return;
      case 'update':
        this.acceptUpdate = notice.accept;
        messages.showWhenFree({
          text: t`A new version is ready.`,
          action: { label: t`Update`, run: notice.accept },
        });
        return;
    }
  }
}
