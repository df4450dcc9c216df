import { expect, test } from 'vitest';
import { inspect } from '../../src/cli/inspect';
import { positionOf, readRequest } from '../../src/cli/request';
import { loadFixture } from '../fixtures/load';

const LINES = loadFixture('more-games');
const answer = (request) => inspect(positionOf(readRequest(JSON.stringify(request))));
const opening = (id) => LINES.find(({ variant, seed }) => variant === id && seed === '1');

test('inspect gives each reference position and its moves, from the deal and from the position alike', () => {
  for (const { seed, moves, legal, ...position } of LINES) {
    const { json } = answer({ variant: position.variant, seed, moves });
    expect(answer(position).json).toEqual(json);
    expect({ ...json, legal: json.legal.sort() }).toEqual({ ...position, legal: legal.sort(), safe: json.safe });
  }
});

test('inspect draws every pile for a person', () => {
  expect(answer(opening('canfield')).text).toMatch(/^F: .* \(base .\)\n(.*\n){4}S: \[.{101}\]\nW:\nR: \[.{35}\] ..$/m);
  expect(answer({ variant: 'freecell', seed: 1, moves: '6S-B' }).text).toContain('\nA:\nB: 6S\nC:\nD:\n');
  expect(answer(opening('spider')).text).toMatch(/^F:( --){8}\n(.*\n){9}10: \[.{14}\] ..\nS: \[.{149}\]$/m);
});

test('empty piles may be left out, and cards spelt as in moves', () => {
  const { waste, foundations, ...klondike } = opening('klondike');
  const stock = klondike.stock.map((card) => card.replace('T', '10').toLowerCase());
  expect(answer({ ...klondike, stock, base: 5, cells: ['AS'] })).toEqual(answer(opening('klondike')));
});

/** Moves so many cards from the top of one list to the top of another. */
const shift = (from, to, count = 1) => to.push(...from.splice(-count));

function layWholeRun({ columns, stock }) {
  const run = [...'KQJT98765432A'].map((rank) => `${rank}S`);
  const rest = [...stock.splice(0), ...columns.flatMap(({ down, up }) => [...down.splice(0), ...up.splice(0)])];
  columns[0].up.push(...rest.filter((card) => !run.includes(card)), ...run);
}

function emptyFoundations(position) {
  const [suit] = Object.entries(position.foundations).find(([, height]) => height > 0);
  position.foundations[suit] = 0;
  position.columns[0].up.push('A23456789TJQK'[position.base - 1] + suit);
}

test.each([
  ['freecell', (p) => p.columns.pop(), 'must list 8 columns, not 7'],
  ['freecell', (p) => p.cells.pop(), 'must list 4 cells, not 3'],
  ['freecell', (p) => p.cells.fill('AS', 3), 'AS is doubled'],
  ['freecell', (p) => shift(p.columns[0].up, p.columns[0].down), 'deals its columns face up'],
  ['klondike', (p) => delete p.stock, 'are missing'],
  ['klondike', (p) => shift(p.columns[0].up, p.waste), '25 cards in the stock and waste, but only 24'],
  ['klondike', (p) => shift(p.stock, p.columns[0].up), 'In column 1, 4H lies on QH'],
  ['canfield', (p) => delete p.base, '"base" is missing'],
  ['canfield', (p) => Object.assign(p, { base: 14 }), '"base" must be a whole number from 1 to 13'],
  ['canfield', (p) => shift(p.stock, p.reserve), '14 cards in the reserve, but only 13'],
  ['canfield', emptyFoundations, 'The foundations are empty'],
  ['spider', (p) => shift(p.stock, p.columns[0].up), '10 cards at a time, so it cannot hold 49'],
  ['spider', (p) => Object.assign(p.foundations, { S: 5 }), 'whole runs: 0 or 13 or 26'],
  ['spider-1', (p) => Object.assign(p.foundations, { H: 13 }), '"foundations.H" must count'],
  ['spider-2', (p) => p.stock.fill('AC', 49), /4 times, but AC is there too often and .. is missing/],
  ['scorpion', layWholeRun, 'Column 1 ends in a whole run'],
  ['forty-thieves', (p) => Object.assign(p.foundations, { C: 0 }), '"foundations.C" must be a list of 2 heights'],
  ['forty-thieves', (p) => p.foundations.C.fill(1, 1), 'AC is there too often'],
])('an impossible position of %s is refused with its cause (%#)', (variant, spoil, cause) => {
  const position = structuredClone(opening(variant));
  spoil(position);
  expect(() => answer(position)).toThrow(cause);
});

test('a gap in Canfield is impossible while the reserve lasts', () => {
  const position = structuredClone(
    LINES.find(({ reserve, columns }) => reserve?.length < 13 && reserve.length > 0 && columns[0].up.length === 1),
  );
  shift(position.columns[0].up, position.reserve);
  expect(() => answer(position)).toThrow('Column 1 is empty, but would have been filled from the reserve');
});

test('a link or a label names the variant, and a link’s moves come first', () => {
  const clean = answer({ variant: 'klondike-3', seed: '1234', moves: ['S', 'S'] });
  expect(answer({ seed: 'Look: https://example.org/?seed=1234&variant=klondike-3&moves=S!', moves: 's' })).toEqual(
    clean,
  );
  expect(answer({ variant: 'Klondike draw 3', seed: 'Klondike 3 #1.234', moves: 'Ｓ, S' })).toEqual(clean);
});
