import type { Settings } from '../game/settings';

/** All that decides how the cards are painted. */
export interface Look extends Pick<Settings, 'face' | 'back' | 'fourColour'> {
  /** The card's size, in CSS px. */
  readonly width: number;
  readonly height: number;
  /** Device pixels to a CSS pixel. */
  readonly resolution: number;
  readonly dark: boolean;
}
