import { once } from 'node:events';
import type { Outcome } from '../engine/outcome';
import type { Position } from '../engine/position';
import { readLines } from './lines';
import type { Options } from './options';
import { positionAfter, readRequest } from './request';
import { UsageError, valueOrThrow } from './usage-error';

interface Answer {
  readonly json: object;
  readonly text: string;
}

/** Something to ask of a position, answered for a program and for a person. */
export type Question = (position: Position) => Answer | Promise<Answer>;

/** Asks about the position that the options name, or with `--jsonl` about each one on standard input. */
export async function ask(question: Question, { jsonl, variant, seed, moves }: Options): Promise<void> {
  if (jsonl) {
    if ((variant ?? seed ?? moves) === undefined) return answerLines(question);
    throw new UsageError('With --jsonl each line names its own position: leave out --variant, --seed and --moves.');
  }
  if (seed === undefined) throw new UsageError('Name a deal with --seed, or read positions with --jsonl.');
  console.log((await question(positionAfter({ variant, seed, moves }))).text);
}

async function answerLines(question: Question): Promise<void> {
  for await (const line of readLines(process.stdin.setEncoding('utf8'))) {
    if (!process.stdout.write(`${JSON.stringify(await answer(question, line))}\n`)) await once(process.stdout, 'drain');
  }
}

async function answer(question: Question, line: Outcome<string>): Promise<object> {
  try {
    return (await question(readRequest(valueOrThrow(line)))).json;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    process.exitCode = 1;
    return { error: error.message };
  }
}
