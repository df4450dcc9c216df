#!/usr/bin/env node
import '../words/english';
import { quote } from '../engine/outcome';
import { hint } from './hint';
import { inspect } from './inspect';
import { type OptionName, type Options, readArguments, readBudget } from './options';
import { ask } from './question';
import { review } from './review';
import { serve } from './serve';
import { SOLVE_BUDGET, solveWithin } from './solve';
import { survey } from './survey';
import { USAGE } from './usage';
import { UsageError } from './usage-error';

interface Command {
  readonly takes: readonly OptionName[];
  run(options: Options): Promise<void>;
}

const POSITION: readonly OptionName[] = ['variant', 'seed', 'board', 'moves', 'jsonl'];
const BUDGET: readonly OptionName[] = ['ms', 'nodes'];

const COMMANDS = new Map<string, Command>([
  ['serve', { takes: ['port', 'host'], run: serve }],
  ['inspect', { takes: POSITION, run: (options) => ask(inspect, options) }],
  [
    'solve',
    {
      takes: [...POSITION, ...BUDGET],
      run: (options) => ask(solveWithin(readBudget(options) ?? SOLVE_BUDGET), options),
    },
  ],
  ['hint', { takes: POSITION, run: (options) => ask(hint, options) }],
  ['review', { takes: POSITION, run: (options) => ask(review, options) }],
  ['survey', { takes: ['variant', 'from', 'to', 'player', 'jobs', 'json', ...BUDGET], run: survey }],
]);

async function run(args: string[]): Promise<void> {
  const { words, options } = readArguments(args);
  const [name = 'serve', extra] = words;
  if (options.help || name === 'help') return console.log(USAGE);
  if (options.version) return console.log(APP_VERSION);

  const command = COMMANDS.get(name);
  if (!command) {
    throw new UsageError(`There is no command ${quote(name)}. The commands are ${[...COMMANDS.keys()].join(', ')}.`);
  }
  if (extra !== undefined) throw new UsageError(`${quote(extra)} belongs to no option. Try --help.`);
  const stray = (Object.keys(options) as OptionName[]).find((option) => !command.takes.includes(option));
  if (stray) throw new UsageError(`The ${name} command takes no --${stray}. Try --help.`);
  await command.run(options);
}

function fail(message: string): void {
  console.error(`yukon-solitaire: ${message}`);
  process.exitCode = 2;
}

process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, closes the pipe. That is not an error.
  if (code !== 'EPIPE') fail(`The output could not be written (${message}).`);
  process.exit();
});

try {
  await run(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  fail(error.message);
}
