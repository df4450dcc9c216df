import type { State } from '../game/state';
import type { Action } from './dom';

/** Something that the player can ask for by name. */
export interface Command extends Action {
  /** `roomy` commands are on the toolbar of a large screen, and in the menu elsewhere. */
  readonly home: 'toolbar' | 'roomy' | 'menu';
  readonly key?: string;
  readonly isAvailable?: (state: State) => boolean;
}

export function isAvailable(command: Command, state: State): boolean {
  return command.isAvailable?.(state) ?? true;
}
