import { parseArgs } from 'node:util';
import { quote } from '../engine/outcome';
import { digitsOf } from '../links/numbers';
import type { Budget } from '../solver/solve';
import { UsageError } from './usage-error';

const OPTIONS = {
  port: { type: 'string' },
  host: { type: 'string' },
  variant: { type: 'string' },
  seed: { type: 'string' },
  board: { type: 'string' },
  moves: { type: 'string' },
  jsonl: { type: 'boolean' },
  ms: { type: 'string' },
  nodes: { type: 'string' },
  from: { type: 'string' },
  to: { type: 'string' },
  player: { type: 'string' },
  jobs: { type: 'string' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

const LARGEST_LIMIT = 1_000_000_000;

export type OptionName = keyof typeof OPTIONS;
export type Options = {
  readonly [Name in OptionName]?: (typeof OPTIONS)[Name]['type'] extends 'string' ? string : true;
};

/** Splits the arguments into options and other words. */
export function readArguments(args: string[]): { words: string[]; options: Options } {
  // Not strict, since Node's own messages speak to a programmer, and call the -5 of `--seed -5` ambiguous.
  const { positionals, values, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const given = new Set<string>();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value } = token;
    if (!Object.hasOwn(OPTIONS, name)) throw new UsageError(`There is no option ${quote(rawName)}. Try --help.`);
    const takesValue = OPTIONS[name as OptionName].type === 'string';
    if (takesValue && (value === undefined || value.startsWith('--')))
      throw new UsageError(`${rawName} needs a value.`);
    if (!takesValue && value !== undefined) throw new UsageError(`${rawName} takes no value.`);
    if (takesValue && given.has(name)) throw new UsageError(`${rawName} is given more than once, but takes one value.`);
    given.add(name);
  }
  return { words: positionals, options: values as Options };
}

export function wholeNumber(name: OptionName, text: string, least: number, most: number): number {
  const value = Number(digitsOf(text));
  if (value >= least && value <= most) return value;
  throw new UsageError(`--${name} takes a whole number from ${least} to ${most}, not ${quote(text)}.`);
}

/** The limits that `--ms` and `--nodes` set, if either is given. */
export function readBudget({ ms, nodes }: Options): Budget | undefined {
  const limit = (name: OptionName, text?: string): number | undefined =>
    text === undefined ? undefined : wholeNumber(name, text, 1, LARGEST_LIMIT);
  return (ms ?? nodes) === undefined ? undefined : { ms: limit('ms', ms), nodes: limit('nodes', nodes) };
}
