const OTHER_ALPHABET = /^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u;

/**
 * The name of the key pressed, with letters in lower case. Where the layout has no Latin letter, or needs Shift for a
 * digit, as AZERTY does, it is the letter or digit of a QWERTY key in that place.
 */
export function keyOf({ key, code, shiftKey }: KeyboardEvent): string {
  const [, letter, digit] = /^(?:Key(\w)|Digit(\d))$/.exec(code) ?? [];
  if (digit && !shiftKey) return digit;
  if (letter && OTHER_ALPHABET.test(key)) return letter.toLowerCase();
  if (key === '؟') return '?';
  return key.length === 1 ? key.toLowerCase() : key;
}

/** Whether the key went to a field that takes letters. */
export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches('input:not([type="range"]), select, textarea');
}
