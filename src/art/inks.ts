import { isRed, type Suit } from '../engine/card';
import type { Look } from './look';

const TWO_COLOURS = { C: '#14171f', S: '#14171f', H: '#c2122a', D: '#c2122a' };
/** The warm pair is far lighter than the dark pair, so the families also differ to eyes that confuse hues. */
const FOUR_COLOURS = { C: '#0a2a80', S: '#14171f', H: '#c20d3a', D: '#b03f00' };

export const GOLD = '#b8903f';
export const IVORY = '#fffaf0';

export function inkOf(suit: Suit, { fourColour }: Pick<Look, 'fourColour'>): string {
  return (fourColour ? FOUR_COLOURS : TWO_COLOURS)[suit];
}

/** With four inks, it is the paper that says at a glance which suits count as red. */
export function hasWarmPaper(suit: Suit, { fourColour }: Pick<Look, 'fourColour'>): boolean {
  return fourColour && isRed(suit);
}

export function paperColour({ dark }: Pick<Look, 'dark'>, isWarm = false, isFixed = false): string {
  // Only a shade deeper: most of a fresh FreeCell is fixed, and grey would make it look disabled.
  if (isFixed && dark) return isWarm ? '#f1dcc0' : '#e6e3da';
  if (isFixed) return isWarm ? '#f7e2c6' : '#f3f0e8';
  if (isWarm) return dark ? '#fae6cb' : '#ffecd2';
  return dark ? '#f1efe9' : '#fffefb';
}
