// Surveys the named variants, or all, with the built command line, and writes the figures that How to play shows.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';

const FILE = 'assets/win-rates.json';
const rates = JSON.parse(readFileSync(FILE, 'utf8'));
const named = process.argv.slice(2);

function survey(variant, player) {
  const flags = ['--variant', variant, '--player', player, '--from', rates.from, '--to', rates.to, '--json'];
  const stdio = ['ignore', 'pipe', 'inherit'];
  return JSON.parse(execFileSync(process.execPath, ['.cli/main.js', 'survey', ...flags], { stdio }));
}

for (const variant of named.length > 0 ? named : Object.keys(rates.variants)) {
  const { winnable, lost, unknown } = survey(variant, 'solver');
  rates.variants[variant] = { winnable, lost, unknown, hintWins: survey(variant, 'hints').won };
  writeFileSync(FILE, `${JSON.stringify(rates, null, 2)}\n`);
  console.log(variant, rates.variants[variant]);
}
