import type { State } from '../game/state';
import type { Action } from './dom';

/** Something that the player can ask for by name. */
export interface Command extends Action {
  /**
   * A `roomy` command is on the toolbar of a large screen, and an `unless-low` one on any but that of a phone on its side.
   * Elsewhere they are in the menu.
   */
  readonly home: 'toolbar' | 'unless-low' | 'roomy' | 'menu';
  readonly key?: string;
  readonly isAvailable?: (state: State) => boolean;
}

export function isAvailable(command: Command, state: State): boolean {
  return command.isAvailable?.(state) ?? true;
}
