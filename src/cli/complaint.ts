import type { Outcome } from '../engine/outcome';

/** Something that the person at the terminal can put right. It is shown as one message, with no stack trace. */
export class Complaint extends Error {}

export function insistOn<T>(outcome: Outcome<T>): T {
  if (!outcome.ok) throw new Complaint(outcome.error);
  return outcome.value;
}
