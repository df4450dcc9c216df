import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { LONGEST_BOARD } from '../boards/read-board';
import { type Outcome, quote } from '../engine/outcome';
import type { Position } from '../engine/position';
import { readLines } from './lines';
import type { Options } from './options';
import { positionOf, type Request, readRequest, requestOfBoard, requestOfDeal } from './request';
import { UsageError, valueOrThrow } from './usage-error';

interface Answer {
  readonly json: object;
  readonly text: string;
}

/** Something to ask of a position, or of the game that led to it, answered for a program and for a person. */
export type Question = (position: Position, request: Request) => Answer | Promise<Answer>;

/** Asks about the position that the options name, or with `--jsonl` about each one on standard input. */
export async function ask(question: Question, options: Options): Promise<void> {
  const { jsonl, variant, seed, board, moves } = options;
  if (jsonl) {
    if ((variant ?? seed ?? board ?? moves) === undefined) return answerLines(question);
    const stray = board === undefined ? '--variant, --seed and --moves' : '--board';
    throw new UsageError(`With --jsonl each line names its own position: leave out ${stray}.`);
  }
  const request = await requestOf(options);
  console.log((await question(positionOf(request), request)).text);
}

async function requestOf({ variant, seed, board, moves }: Options): Promise<Request> {
  if (board !== undefined) {
    if (seed !== undefined) throw new UsageError('Give --seed or --board, not both.');
    return requestOfBoard({ variant, board: await readBoardFile(board), moves });
  }
  if (seed === undefined)
    throw new UsageError('Name a deal with --seed, or read positions with --jsonl. --board reads a board from a file.');
  return requestOfDeal({ variant, seed, moves });
}

/** It stops reading once the text is sure to be refused as too long. */
async function readBoardFile(path: string): Promise<string> {
  let text = '';
  try {
    for await (const chunk of (path === '-' ? process.stdin : createReadStream(path)).setEncoding('utf8')) {
      text += chunk;
      if (text.length > LONGEST_BOARD) break;
    }
  } catch (error) {
    throw new UsageError(`${quote(path)} could not be read (${(error as NodeJS.ErrnoException).code}).`);
  }
  if (text.includes('\0')) throw new UsageError(`${quote(path)} is not UTF-8 text. Save it as UTF-8.`);
  return text;
}

async function answerLines(question: Question): Promise<void> {
  for await (const line of readLines(process.stdin.setEncoding('utf8'))) {
    if (!process.stdout.write(`${JSON.stringify(await answer(question, line))}\n`)) await once(process.stdout, 'drain');
  }
}

async function answer(question: Question, line: Outcome<string, string>): Promise<object> {
  try {
    const request = readRequest(valueOrThrow(line));
    return (await question(positionOf(request), request)).json;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    process.exitCode = 1;
    return { error: error.message };
  }
}
