import { type Outcome, printable } from '../engine/outcome';

/** Something that the person at the terminal can put right. It is shown as one message, with no stack trace. */
export class UsageError extends Error {
  constructor(message: string) {
    super(printable(message));
  }
}

export function valueOrThrow<T>(outcome: Outcome<T, string>): T {
  if (!outcome.ok) throw new UsageError(outcome.error);
  return outcome.value;
}
