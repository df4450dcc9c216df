// Surveys a variant with the built command line, and writes the figures that the game shows.
// `npm run make -- win-rates VARIANT solver|hints DEALS [flags for survey]`
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';

const FILE = 'assets/win-rates.json';
const [variant = '', player = '', last = '', ...flags] = process.argv.slice(2);

const survey = ['survey', '--variant', variant, '--player', player, '--from', '1', '--to', last, '--json', ...flags];
const output = execFileSync(process.execPath, ['.cli/main.js', ...survey], { stdio: ['ignore', 'pipe', 'inherit'] });
const { deals, winnable, lost, unknown, won } = JSON.parse(String(output));

const rates = JSON.parse(readFileSync(FILE, 'utf8'));
const found = player === 'solver' ? { deals, winnable, lost, unknown } : { hintDeals: deals, hintWins: won };
rates[variant] = { ...rates[variant], ...found };
writeFileSync(FILE, `${JSON.stringify(rates, null, 2)}\n`);
console.log(variant, found);
