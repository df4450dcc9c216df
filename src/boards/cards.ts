import { type Face, isFace } from '../engine/card';
import { inNotation } from '../engine/notation';

const SUIT_SIGNS: Record<string, string> = {
  '♣': 'C',
  '♧': 'C',
  '♠': 'S',
  '♤': 'S',
  '♥': 'H',
  '♡': 'H',
  '❤': 'H',
  '♦': 'D',
  '♢': 'D',
};

/** In capitals, with letters for the suit signs. Nothing changes its place in the line. */
export function inLetters(text: string): string {
  return text.replace(/[♠-♧❤]/g, (sign) => SUIT_SIGNS[sign] as string).toUpperCase();
}

/** `10♥`, `th` or `TH`. */
export function faceWritten(text: string): Face | undefined {
  const face = inNotation(inLetters(text));
  return isFace(face) ? face : undefined;
}

export function isUnknownCard(text: unknown): boolean {
  return typeof text === 'string' && /^(\?\??|XX|##)$/i.test(text);
}
