import { GRADES } from '../engine/advice';

/** Each has a catalogue in `words/locales/`. */
export const LANGUAGES = ['en', 'de', 'es', 'fr', 'it', 'pl', 'pt-BR'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The values that each setting can take. The first is its default. */
export const CHOICES = {
  autoMove: ['safe', 'low', 'off'],
  tapMode: ['send', 'select'],
  deals: ['any', 'winnable', ...GRADES],
  language: ['browser', ...LANGUAGES],
  theme: ['system', 'light', 'dark'],
  table: ['forest', 'lake', 'wine', 'slate', 'wood'],
  back: ['aurora', 'ember', 'spruce', 'midnight'],
  face: ['classic', 'large'],
  fourColour: [false, true],
  leftHanded: [false, true],
  reach: [false, true],
  markMovable: [false, true],
  showClock: [true, false],
  cardFinder: [true, false],
  letterKeys: [true, false],
  winIndicator: [false, true],
  // Whether each one-time message has been shown.
  toldOfWaitingAces: [false, true],
  toldOfOfflinePlay: [false, true],
  toldOfLessons: [false, true],
  toldOfSafari: [false, true],
} as const;

export type Settings = { readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };
export type AutoMove = Settings['autoMove'];
export type CardBack = Settings['back'];

export const DEFAULT_SETTINGS = Object.fromEntries(
  Object.entries(CHOICES).map(([name, [first]]) => [name, first]),
) as Settings;

/** Those of `wanted` that differ from `present`. */
export function changedSettings(present: Settings, wanted: Partial<Settings>): Partial<Settings> {
  return Object.fromEntries(
    Object.entries(wanted).filter(([name, value]) => value !== present[name as keyof Settings]),
  );
}
