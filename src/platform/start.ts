import { success } from '../engine/outcome';
import { finishingTurn } from '../game/game';
import type { Arrival, Device } from '../game/ports/device';
import type { Saves } from '../game/ports/saves';
import { Store } from '../game/store';
import { formatLink, formatPuzzleQuery, parseEntry, parseLink } from '../links/link';
import { variantParser } from '../links/variant-names';
import { afterFirstFrame } from '../util/first-frame';
import { gameBeforeReload, showDealInAddressBar } from './address-bar';
import { Autosave } from './autosave';
import { loadCorrection, saveCorrections } from './correction';
import { noteDealSearch, takeDealSearch } from './deal-search';
import { announceGameInPlay } from './games-in-play';
import { watchInstallation } from './install';
import { type NoticeBoard, noticeBoard } from './notice-board';
import { chooseGame, chooseOpening } from './opening';
import { askForPersistenceInPlay } from './persistent-storage';
import { savesOf } from './saves';
import { share, shareFile } from './share';
import { SaveStore } from './storage/save-store';
import { keepOfflineCopy } from './updates';
import { followVisibility } from './visibility';

export interface Platform extends Arrival, Pick<NoticeBoard, 'onNotice'> {
  /** Holds the opening game and the settings. Its changes are saved, and other tabs' changes reach it. */
  readonly store: Store;
  readonly saves: Saves;
  readonly device: Device;
}

/** Never rejects, and gives up on storage that does not answer. */
export async function startPlatform(): Promise<Platform> {
  const { tell, onNotice } = noticeBoard();
  const installation = watchInstallation();
  const saveStore = new SaveStore(tell);
  await saveStore.open();

  const link = parseLink(location.search + location.hash);
  const [onScreen, search] = [gameBeforeReload(), takeDealSearch()];
  const { game, record, ...arrival } = await chooseOpening(saveStore, link, onScreen);
  const store = new Store(game, saveStore.settings(), () => performance.now(), loadCorrection());
  const autosave = new Autosave(store, saveStore, tell, record, arrival.left);
  // Leaving a game with Auto-finish on offer wins it, so there is nothing to go back to.
  const left = arrival.left && finishingTurn(arrival.left) ? undefined : arrival.left;
  showDealInAddressBar(store, saveStore);
  followVisibility(store, saveStore, autosave);
  saveCorrections(store);
  announceGameInPlay(store);
  askForPersistenceInPlay(store);

  afterFirstFrame(() => {
    void saveStore.results();
    if (import.meta.env.PROD) keepOfflineCopy(tell, () => autosave.saveNow());
  });

  const device: Device = {
    ...installation,
    share,
    shareFile,
    linkTo: (deal, moves) => formatLink(location.origin + location.pathname, deal, moves),
    linkToPuzzle: (puzzle) => location.origin + location.pathname + formatPuzzleQuery(puzzle, puzzle.moves),
    noteDealSearch,
    async destinationOf(text, variant, shownNames) {
      const entry = parseEntry(text, variant, variantParser(shownNames));
      return entry.ok ? success(await chooseGame(saveStore, entry.value)) : entry;
    },
  };
  return {
    store,
    saves: savesOf(saveStore, store, autosave),
    device,
    onNotice,
    ...arrival,
    left,
    dealSearch: onScreen && search,
  };
}
