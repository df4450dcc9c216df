import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { answersTo, run, scratchFolder } from './command';

const printed = (...args) => run(['inspect', ...args]).stdout;

test('--board reads what inspect prints, from standard input, and indented JSON from a file', () => {
  const deal = ['--variant', 'canfield', '--seed', '3'];
  expect(run(['inspect', '--board', '-', '--moves', 'S'], { input: printed(...deal) }).stdout).toBe(
    printed(...deal, '--moves', 'S'),
  );

  const file = join(scratchFolder(), 'my position.json');
  const [json] = answersTo(['inspect'], [{ variant: 'canfield', seed: 3 }]).answers;
  writeFileSync(file, `\ufeff${JSON.stringify(json, null, '\t').replaceAll('\n', '\r\n')}`);
  expect(printed('--board', file)).toBe(printed(...deal));
  expect(run(['inspect', '--board', file, '--variant', 'yukon']).stderr).toContain('Two variants are named');
  expect(run(['inspect', '--board', `${file}x`]).stderr).toContain('could not be read (ENOENT)');
});

test('a board with cards left unknown gets a hint, but no proof and no move that turns one up', () => {
  const board = printed('--seed', '4').replace(/\[.*\]/g, (cards) => cards.replace(/\w\w/g, '??'));
  const [{ line }, fromDeal] = answersTo(['hint'], [{ board }, { variant: 'yukon', seed: 4 }]).answers;
  expect(line).toEqual(fromDeal.line);
  const [unproved, refused] = answersTo(['solve'], [{ board }, { board, moves: '5S-1.AD-F.JH-6.9H-7' }]).answers;
  expect(unproved.verdict).toBe('unknown');
  expect(refused.error).toContain('turns up a card that the board does not give');
});

test('a FreeCell solution comes in standard notation too, and replays', () => {
  const [{ standard }] = answersTo(['solve'], [{ variant: 'freecell', seed: 29 }]).answers;
  const [{ foundations }] = answersTo(['inspect'], [{ variant: 'freecell', seed: 29, moves: standard }]).answers;
  expect(foundations).toEqual({ C: 13, S: 13, H: 13, D: 13 });
});
