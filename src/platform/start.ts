import { success } from '../engine/outcome';
import type { Device, DeviceNotice } from '../game/device';
import type { Game } from '../game/game';
import type { SaveNotice, Saves } from '../game/saves';
import { Store } from '../game/store';
import { gameBeforeReload, showDealInAddressBar } from './address-bar';
import { Autosave } from './autosave';
import { watchInstallation } from './install';
import { formatLink, parseEntry, parseLink } from './link';
import { chooseGame, chooseOpening } from './opening';
import { askForPersistenceInPlay } from './persistence';
import { loadBackupCode, savesOf } from './saves';
import { share } from './share';
import { Archive } from './storage/archive';
import { keepOfflineCopy } from './updates';

type Notice = SaveNotice | DeviceNotice;

export interface Platform {
  /** Holds the opening game and the settings. Its changes are saved, and other tabs' changes reach it. */
  readonly store: Store;
  readonly saves: Saves;
  readonly device: Device;
  /** A bad link's message. */
  readonly linkError?: string;
  /** The unfinished game that the link displaced. */
  readonly left?: Game;
  /** Nothing named or saved a deal. */
  readonly dealtAtRandom: boolean;
  /** Earlier notices are replayed to a late listener. */
  onNotice(listener: (notice: Notice) => void): void;
}

/** The work that can wait starts this long after the next frame, to leave the deal its first moments. */
const SETTLING_MS = 300;

/** Never rejects, and gives up on storage that does not answer. */
export async function startPlatform(): Promise<Platform> {
  const { tell, onNotice } = noticeBoard();
  const installation = watchInstallation(() => tell({ type: 'install-route' }));
  const archive = new Archive(tell);
  await archive.open();

  const link = parseLink(location.search + location.hash);
  const { game, record, linkError, left, dealtAtRandom } = chooseOpening(archive, link, gameBeforeReload(archive));
  const store = new Store(game, archive.preferences.settings(), () => performance.now());
  const autosave = new Autosave(store, archive, tell, record);
  showDealInAddressBar(store, archive);
  followVisibility(store, archive, autosave);
  askForPersistenceInPlay(store);

  requestAnimationFrame(() =>
    setTimeout(() => {
      void archive.ledger.read();
      // Fetched now, since an update takes this version's files away.
      void loadBackupCode();
      if (import.meta.env.PROD) void keepOfflineCopy(tell, () => autosave.saveNow());
    }, SETTLING_MS),
  );

  const device: Device = {
    ...installation,
    share,
    linkTo: (deal, moves) => formatLink(location.origin + location.pathname, deal, moves),
    async gameFor(text, variant) {
      const entry = parseEntry(text, variant);
      return entry.ok ? success(chooseGame(archive, entry.value).game) : entry;
    },
  };
  return { store, saves: savesOf(archive), device, linkError, left, dealtAtRandom: dealtAtRandom ?? false, onNotice };
}

function noticeBoard(): Pick<Platform, 'onNotice'> & { tell(notice: Notice): void } {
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

function nextEvent(type: keyof WindowEventMap): Promise<Event> {
  return new Promise((resolve) => addEventListener(type, resolve, { once: true }));
}

function followVisibility(store: Store, archive: Archive, autosave: Autosave): void {
  let wasHidden = document.hidden;
  const follow = (hidden: boolean): void => {
    if (hidden === wasHidden) return;
    wasHidden = hidden;
    store.dispatch({ type: 'visibility', hidden });
    if (hidden) void autosave.saveNow();
    else void archive.refresh();
    if (!hidden && !archive.database.hearsOtherTabs) void archive.ledger.readAgain();
  };
  if (wasHidden) store.dispatch({ type: 'visibility', hidden: true });
  document.addEventListener('visibilitychange', () => follow(document.hidden));
  addEventListener('pagehide', ({ persisted }) => {
    // WebKit freezes a page for the Back button even in mid-transaction, which locks every other page out for good.
    if (persisted) archive.database.suspendUntil(nextEvent('pageshow'));
    follow(true);
  });
  addEventListener('pageshow', ({ persisted }) => {
    follow(document.hidden);
    // A page in the back-forward cache hears nothing from other tabs.
    if (persisted) void archive.ledger.readAgain();
  });
}
