import type { BadLink } from '../../engine/bad-link';
import type { Deal } from '../../engine/deal';
import type { Move } from '../../engine/move';
import type { Outcome } from '../../engine/outcome';
import type { VariantId } from '../../engine/variant';
import type { Game } from '../game';
import type { Puzzle } from '../learn/puzzle';
import type { BackupFile, SaveNotice } from './saves';

export type InstallRoute = 'installed' | 'button' | 'ios-steps' | 'needs-https' | 'browser-menu';

export type Sharing = 'shared' | 'cancelled' | 'refused';

/** The game that a link or a deal number leads to. */
export interface Destination {
  readonly game: Game;
  /** Nothing named or saved a deal, so the Deals setting may ask for another. */
  readonly dealtAtRandom?: boolean;
  /** The link was to a puzzle, which is shown in front of the game. */
  readonly puzzle?: Puzzle;
}

/** How a visit began. */
export interface Arrival extends Omit<Destination, 'game'> {
  readonly linkError?: BadLink;
  /** The unfinished game that the link displaced. */
  readonly left?: Game;
  /** The variant of a deal that was being looked for when the page was reloaded. */
  readonly dealSearch?: VariantId;
}

/** What the page asks of the browser around it. */
export interface Device {
  /** A link to a deal, or with `moves`, to a position. */
  linkTo(deal: Deal, moves?: readonly Move[]): Outcome<string, BadLink>;
  linkToPuzzle(puzzle: Puzzle): string;
  /** Notes which variant's deal is being looked for, if any, so that a reload can take the search up again. */
  noteDealSearch(variant: VariantId | undefined): void;
  /** The game for a typed deal number (of `variant`) or a pasted link: resumed if there is an unfinished one. */
  destinationOf(
    text: string,
    variant: VariantId,
    shownNames?: (id: VariantId) => readonly string[],
  ): Promise<Outcome<Destination, BadLink>>;
  /** Through the share sheet or the clipboard. `manual` means that the player has to copy the link. */
  share(link: string, title: string): Promise<'shared' | 'cancelled' | 'copied' | 'manual'>;
  /** Through the share sheet. `file` is a `File`. */
  shareFile(file: BackupFile): Promise<Sharing>;
  /** In an app installed on iOS, a download saves nothing. */
  canDownload(): boolean;
  /** Whether this address would open with no signal. */
  isReadyOffline(): boolean;
  /** Safari clears a site's storage after seven days without a visit, unless it is installed. */
  clearsSaves(): boolean;
  installRoute(): InstallRoute;
  /** Opens the browser's install prompt, when the route is `button`. */
  install(): Promise<void>;
}

export type DeviceNotice =
  | { readonly type: 'offline-ready' }
  /** A new version waits. `accept` saves, then reloads this tab alone. */
  | { readonly type: 'update'; readonly accept: () => void };

export type Notice = SaveNotice | DeviceNotice;
