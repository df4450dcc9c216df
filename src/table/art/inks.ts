import type { Suit } from '../../engine/card';

const BLACK = '#191c26';
const RED = '#c0172b';

export function inkOf(suit: Suit, fourColour: boolean): string {
  const inks = { S: BLACK, H: RED, C: fourColour ? '#0f4a8f' : BLACK, D: fourColour ? '#a84e00' : RED };
  return inks[suit];
}

export function paperOf(dark: boolean): string {
  return dark ? '#ece8df' : '#fffdf8';
}

export const GOLD = '#b8903f';
