import { expect, test } from 'vitest';
import { describeShare } from '../../src/cli/interval';
import { showProgress } from '../../src/cli/progress-bar';
import { loadFixture, reached } from '../fixtures/load';
import { winsByHints } from '../solver/yukon/bound';
import { run } from './command';

const survey = (args) => run(['survey', ...args.split(' ')]);

test('the solver counts each deal once, on one core or several', () => {
  const { lost } = loadFixture('verdicts').find(({ variant }) => variant === 'russian');
  const count = lost.filter((seed) => seed >= 8 && seed <= 110).length;
  for (const jobs of [1, 3]) {
    const { stdout } = survey(`--variant russian --from 8 --to 110 --jobs ${jobs} --json`);
    expect(JSON.parse(stdout)).toMatchObject({ deals: 103, winnable: 103 - count, lost: count, unknown: 0 });
  }
});

test('the hint player is reported for a person, with no progress bar in a pipe', () => {
  const seeds = Array.from({ length: 12 }, (_, index) => String(10n ** 19n + BigInt(index)));
  const wins = seeds.filter((seed) => winsByHints(reached({ variant: 'yukon', seed }))).length;
  const { stdout, stderr } = survey(`--from ${seeds[0]} --to ${seeds.at(-1)} --player hints`);
  expect(stdout.replace(/ +/g, ' ')).toContain(`won ${wins} ${describeShare(wins, 12)}`);
  expect(stderr).toBe('');
});

test('intervals are Wilson’s, and stay between 0% and 100%', () => {
  expect(describeShare(81, 263)).toBe('30.80% (25.53–36.62)');
  expect(describeShare(0, 20)).toBe('0.00% (0.00–16.11)');
  expect(describeShare(29, 29)).toBe('100.00% (88.30–100.00)');
});

test('a terminal gets a bar that is wiped at the end', () => {
  const written = [];
  for (const done of [50, 100]) showProgress({ isTTY: true, write: (text) => written.push(text) }, done, 100);
  expect(written).toEqual([`\r\x1b[K${'█'.repeat(15)}${'░'.repeat(15)} 50/100`, '\r\x1b[K']);
});
