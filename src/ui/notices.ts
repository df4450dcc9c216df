import type { Notice } from '../game/ports/device';
import type { App } from './app';

const SET_ASIDE = {
  damaged: 'A damaged saved record was set aside, untouched. Everything else has loaded.',
  'newer-version': 'A record saved by a newer version was set aside, untouched. Update the game to open it.',
};

/** Words the news from storage and from the browser. */
export function noticeListener(app: App): (notice: Notice) => void {
  const { store, messages } = app;
  let withdrawNotSaving: (() => void) | undefined;

  return (notice) => {
    switch (notice.type) {
      case 'saving':
        withdrawNotSaving?.();
        withdrawNotSaving = notice.works
          ? undefined
          : messages.warn('Not saving: storage is blocked or full. Play on; the game keeps trying.', 'lasting');
        return;
      case 'set-aside':
        messages.warn(SET_ASIDE[notice.cause]);
        return;
      case 'moved-elsewhere':
        return messages.show({ text: 'This game has moved on in another tab or window. The table has caught up.' });
      case 'kept-both':
        return messages.show({ text: 'This game has also moved on in another tab. Both are in Recent games.' });
      case 'offline-ready':
        if (store.state.settings.toldOfOfflinePlay) return;
        store.dispatch({ type: 'settings', changes: { toldOfOfflinePlay: true } });
        return messages.showWhenFree({ text: 'Ready to play offline.' });
      case 'update':
        app.acceptUpdate = notice.accept;
        return messages.showWhenFree({
          text: 'A new version is ready.',
          action: { label: 'Update', run: notice.accept },
        });
    }
  };
}
