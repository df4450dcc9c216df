import { success } from '../engine/outcome';
import type { Arrival, Device } from '../game/ports/device';
import type { Saves } from '../game/ports/saves';
import { Store } from '../game/store';
import { gameBeforeReload, showDealInAddressBar } from './address-bar';
import { Autosave } from './autosave';
import { watchInstallation } from './install';
import { formatLink, parseEntry, parseLink } from './link';
import { type NoticeBoard, noticeBoard } from './notice-board';
import { chooseGame, chooseOpening } from './opening';
import { askForPersistenceInPlay } from './persistence';
import { loadBackupCode, savesOf } from './saves';
import { share } from './share';
import { Archive } from './storage/archive';
import { keepOfflineCopy } from './updates';
import { followVisibility } from './visibility';

export interface Platform extends Arrival, Pick<NoticeBoard, 'onNotice'> {
  /** Holds the opening game and the settings. Its changes are saved, and other tabs' changes reach it. */
  readonly store: Store;
  readonly saves: Saves;
  readonly device: Device;
}

/** The work that can wait starts this long after the next frame, to leave the deal its first moments. */
const SETTLING_MS = 300;

/** Never rejects, and gives up on storage that does not answer. */
export async function startPlatform(): Promise<Platform> {
  const { tell, onNotice } = noticeBoard();
  const installation = watchInstallation();
  const archive = new Archive(tell);
  await archive.open();

  const link = parseLink(location.search + location.hash);
  const { game, record, ...arrival } = chooseOpening(archive, link, gameBeforeReload(archive));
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
    async destinationOf(text, variant) {
      const entry = parseEntry(text, variant);
      return entry.ok ? success(chooseGame(archive, entry.value)) : entry;
    },
  };
  return { store, saves: savesOf(archive), device, onNotice, ...arrival };
}
