import { spawnSync } from 'node:child_process';
import { existsSync, openSync } from 'node:fs';
import { expect, test } from 'vitest';
import manifest from '../../package.json';
import { MAIN, run } from './command';

test('--version prints the version of the package', () => {
  expect(run(['--version'])).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
});

test.each(['--help', 'solve -h', 'help'])('%s lists the commands', (args) => {
  const { status, stdout } = run(args.split(' '));
  expect(status).toBe(0);
  for (const command of ['serve', 'inspect', 'solve', 'hint', 'survey']) expect(stdout).toContain(`  ${command} `);
});

test.each([
  ['play', 'no command “play”'],
  ['inspect --sed 1', 'no option “--sed”'],
  ['inspect 123', '“123” belongs to no option'],
  ['inspect', '--seed'],
  ['inspect --seed --variant russian', '--seed needs a value'],
  ['inspect --jsonl=yes', '--jsonl takes no value'],
  ['inspect --jsonl --seed 1', 'leave out'],
  ['inspect --seed 1 --port 80', 'takes no --port'],
  ['inspect --seed -5', '“-5” is not a deal number'],
  ['hint --seed 1 --variant klondyke', 'no variant called “klondyke”'],
  ['solve --seed 1 --moves AS-6.KH-F', 'Move 2, KH-F, is illegal'],
  ['solve --seed 1 --ms soon', '--ms takes a whole number'],
  ['inspect --seed 1 --moves AS-6 --moves AS-F', '--moves is given more than once'],
  ['solve --seed 1 --nodes 1,5', '--nodes takes a whole number'],
  ['inspect --seed ?variant=russian', 'The link has no deal number'],
  ['inspect --seed ms32000', 'another deal'],
  ['survey --from Russian#1 --to Yukon#2', 'Two variants are named, russian and yukon'],
  ['serve --port 65536', '--port takes a whole number from 0 to 65535'],
  ['serve --host=', '--host needs a value'],
  ['survey --from 1', '--from and --to'],
  ['survey --from 9 --to 1', '--from 9 comes after --to 1'],
  ['survey --from 1 --to 99999999999', 'at most 1,000,000,000 deals'],
  ['survey --from 1 --to 2 --player me', 'solver or hints'],
  ['survey --from 1 --to 2 --player hints --ms 5', 'are for --player solver'],
])('%s is refused in one line that names the cause', (args, cause) => {
  const { status, stdout, stderr } = run(args.split(' '));
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(cause);
  expect(stderr.trimEnd()).not.toContain('\n');
});

test('takes a player in any case, and numbers as people write them', () => {
  const { stdout } = run('survey --from Russian#ms1 --to ١ --player Hints --json'.split(' '));
  expect(JSON.parse(stdout)).toMatchObject({ variant: 'russian', player: 'hints', deals: 1 });
  expect(run('solve --seed 1 --nodes 1,000,000'.split(' ')).stdout).toMatch(/^winnable/);
});

test.runIf(existsSync('/dev/full'))('says in one line that the disk is full', () => {
  const stdio = ['ignore', openSync('/dev/full', 'w'), 'pipe'];
  const { status, stderr } = spawnSync(process.execPath, [MAIN, 'inspect', '--seed', '1'], { stdio, encoding: 'utf8' });
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(/^.*no space left.*\n$/) });
});
