import type { MessageDescriptor } from '@lingui/core';
import { t } from '@lingui/core/macro';
import type { State } from '../game/state';
import type { Action } from './dom';

/** Something that the player can ask for by name. */
export interface Command extends Omit<Action, 'label'> {
  readonly label: MessageDescriptor;
  /** An `unless-low` command is on the toolbar, but for a phone on its side, where it is in the menu. */
  readonly home: 'toolbar' | 'unless-low' | 'menu' | 'clock';
  readonly key?: string;
  readonly isAvailable?: (state: State) => boolean;
}

export function isAvailable(command: Command, state: State): boolean {
  return command.isAvailable?.(state) ?? true;
}

export function actionOf(command: Command): Action {
  return { ...command, label: t(command.label) };
}
