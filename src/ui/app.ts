import type { Coach } from '../game/coach/coach';
import type { Advisor } from '../game/ports/advisor';
import type { Device } from '../game/ports/device';
import type { Saves } from '../game/ports/saves';
import type { Store } from '../game/store';
import type { Panel } from './coach/panel';
import type { Dealing } from './dealing';
import type { Messages } from './messages';

/** What the page is given. */
export interface Services {
  readonly store: Store;
  readonly saves: Saves;
  readonly device: Device;
  readonly advisor: Advisor;
}

/** What every command and dialog can reach. */
export interface App extends Services {
  readonly coach: Coach;
  readonly dealing: Dealing;
  readonly messages: Messages;
  readonly panel: Panel;
  /** Set while a new version waits. */
  acceptUpdate?: () => void;
}
