import type { Coach } from '../game/coach/coach';
import type { Hinter } from '../game/coach/hinter';
import type { Advisor } from '../game/ports/advisor';
import type { Device } from '../game/ports/device';
import type { Saves } from '../game/ports/saves';
import type { Reviewer } from '../game/review/reviewer';
import type { Store } from '../game/store';
import type { Panel } from './coach/panel';
import type { Dealing } from './dealing';
import type { Messages } from './messages';
import type { Notices } from './notices';

/** The parts of the page that a feature may be handed. */
export interface Parts {
  readonly store: Store;
  readonly saves: Saves;
  readonly device: Device;
  readonly advisor: Advisor;
  readonly coach: Coach;
  readonly hinter: Hinter;
  readonly reviewer: Reviewer;
  readonly dealing: Dealing;
  readonly messages: Messages;
  readonly notices: Notices;
  readonly panel: Panel;
}

/** A feature names the parts that it uses, and can reach no others. */
export type Needs<Name extends keyof Parts> = Pick<Parts, Name>;
