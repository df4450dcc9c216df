import type { Notice } from '../game/ports/device';

export interface NoticeBoard {
  tell(notice: Notice): void;
  /** The latest notice of each kind is replayed to a late listener. */
  onNotice(listener: (notice: Notice) => void): void;
}

export function noticeBoard(): NoticeBoard {
  const latest = new Map<string, Notice>();
  const listeners: ((notice: Notice) => void)[] = [];
  return {
    tell(notice) {
      latest.set(notice.type === 'set-aside' ? notice.cause : notice.type, notice);
      for (const listener of listeners) listener(notice);
    },
    onNotice(listener) {
      listeners.push(listener);
      for (const notice of [...latest.values()]) listener(notice);
    },
  };
}
