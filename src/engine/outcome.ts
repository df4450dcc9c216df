/** A value, or a sentence that names why there is none. */
export type Outcome<T> = { readonly ok: true; readonly value: T } | { readonly ok: false; readonly error: string };

export function success<T>(value: T): Outcome<T> {
  return { ok: true, value };
}

export function failure(error: string): Outcome<never> {
  return { ok: false, error };
}

const LONGEST_QUOTE = 30;

/** Quotes outside text in a message, cut short so that it cannot flood the screen. */
export function quote(text: string): string {
  return `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;
}
