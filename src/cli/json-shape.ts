import * as v from 'valibot';
import { UsageError } from './usage-error';

/** Checks part of a request against a schema, whose messages carry on from the name of the key. */
export function shaped<Schema extends v.GenericSchema>(schema: Schema, request: object): v.InferOutput<Schema> {
  const result = v.safeParse(schema, request, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new UsageError(`"${v.getDotPath(issue)}" ${issue.input === undefined ? 'is missing' : issue.message}.`);
}
