/** A value, or why there is none. */
export type Outcome<T, Problem> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly error: Problem };

export function success<T>(value: T): Outcome<T, never> {
  return { ok: true, value };
}

export function failure<const Problem>(error: Problem): Outcome<never, Problem> {
  return { ok: false, error };
}

const LONGEST_QUOTE = 30;

/** Quotes outside text in a message, cut short so that it cannot flood the screen. */
export function quote(text: string): string {
  return `“${printable(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text)}”`;
}

/** Spells out the characters that would command a terminal, break the line or turn the writing round. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
