import { expect, test } from 'vitest';
import { looksLikeBoard, readBoard } from '../../src/boards/read-board';
import { splitSolution } from '../../src/boards/solution';
import { dealOfBoard, decodeBoard, encodePiles } from '../../src/engine/board';
import { formatMove, replay, splitMoves } from '../../src/engine/notation';
import { isWon } from '../../src/engine/position';
import { formatStandard } from '../../src/engine/standard-notation';
import { formatQuery, parseLink } from '../../src/links/link';
import { dealPosition, variantOf } from '../../src/variants';
import { describeBadBoard } from '../../src/words/boards';
import { describeBadLine } from '../../src/words/faults';
import { after, unwrap } from '../fixtures/load';

const FREECELL = variantOf('freecell');
const deal = (seed) => dealPosition({ variant: 'freecell', seed });
const read = (text) => unwrap(readBoard(text, FREECELL));

const DEAL_29 = `8D KC TS TH 2C TC KD
8S 9D 7D 2S 5S 9S 5C
3S 3H KS 2D 9H AS 2H
JH 6H JC 3C 7C 9C 4D
3D 5H 7H AD 4C 8C
4H QD QH AH 6C 5D
AC JD 6D 6S KH 8H
4S TD QS JS 7S QC`;
const COLUMNS = DEAL_29.split('\n').map((line) => line.split(' '));
const ROWS = COLUMNS[0].map((_, depth) => COLUMNS.flatMap((column) => column[depth] ?? []));
const written = (lines, between = ' ') => lines.map((line) => line.join(between)).join('\n');
const SIGNS = { C: '♣', S: '♠\ufe0f', H: '♥', D: '♢' };

test.each([
  DEAL_29,
  DEAL_29.replace(/^/gm, ': '),
  DEAL_29.replace(/^/gm, ':').replaceAll('\n', '\r\n'),
  DEAL_29.replace(/^/gm, ': ').replaceAll('\n', ' '),
  DEAL_29.replaceAll('\n', ' / '),
  DEAL_29.replaceAll('\n', '\r'),
  DEAL_29.replaceAll('\n', '\n\n'),
  DEAL_29.toLowerCase().replaceAll('t', '10'),
  DEAL_29.replace(/[CSHD]/g, (suit) => SIGNS[suit]),
  DEAL_29.replaceAll(' ', '\u00a0'),
  `\ufeffFreeCell #29, as dealt\n=====\n\n${DEAL_29}\n\nGood luck!`,
  COLUMNS.map((column, at) => `Column ${at + 1}: ${column.join(', ')}`).join('\n'),
  ...[',', ', ', ';', '\t', ' | ', '', '     '].flatMap((between) => [
    written(COLUMNS, between),
    written(ROWS, between),
  ]),
  written(ROWS).replaceAll('T', '10'),
  `Game 29\n1 2 3 4 5 6 7 8\n${written(ROWS)}`,
  `${written(ROWS, ',')},,,,`,
  `Foundations: H-0 C-0 D-0 S-0\nFreecells:\n${written(ROWS)}`,
])('%#: deal 29 is the same board however it is written', (text) => {
  expect(looksLikeBoard(text)).toBe(true);
  expect(read(text)).toEqual(deal('29'));
});

test.each([
  [
    DEAL_29.replace('9D', '9H'),
    'The position must hold each card once, but 9♥ is doubled and 9♦ is missing. Where 9♥ is: column 2 and column 3.',
  ],
  [DEAL_29.replace('9D', '1D'), 'In line 2, “1D” is not a card.'],
  [written(ROWS).replace('9D ', ''), 'The row in line 2 lacks a card'],
  [written(COLUMNS.slice(1)), 'This game has 8 columns, but the board has 7.'],
  [DEAL_29.replaceAll('\n', ' '), 'This game has 8 columns, but the board has 1.'],
  [`${DEAL_29}\n\n${DEAL_29}`, 'the board has 16'],
  [
    `Foundations: H-0 C-0 D-0 S-0\nFreecells: 5C\n${written(ROWS).replace(' 5C', '')}`,
    'do not show which columns have ended',
  ],
  [
    written(
      [8, 7, 7, 6, 6, 6, 6, 6].map((size, at, sizes) =>
        COLUMNS.flat().splice(
          sizes.slice(0, at).reduce((a, b) => a + b, 0),
          size,
        ),
      ),
    ),
    'could be rows or columns',
  ],
  [`Freecells: AS AH AD AC 2C\n${DEAL_29}`, 'more cards than there are places for'],
  ['{"variant": "freecell", "columns": [', 'cannot be read'],
  [DEAL_29.repeat(1000), 'at most 100,000 characters'],
])('%#: what is wrong or ambiguous is refused with its cause', (text, cause) => {
  expect(describeBadBoard(readBoard(text, FREECELL).error)).toContain(cause);
});

test.each([
  '29',
  'FreeCell #29',
  'https://example.org/?seed=29&variant=freecell&moves=8C-A.4C-B.AD-F.7H-C.2H-D.AS-F.4D-5.9C-4.8H-4',
])('%s is not taken for a board', (text) => expect(looksLikeBoard(text)).toBe(false));

const SOLUTION_29 =
  splitMoves(`5a 5b 5h 5c b5 3d 3b a3 bh c3 4a 4b 4c d4 c7 a2 1d 1c 1a b1 71 7b 73 71 c7 78 7h ah b7 87
6c 6a 6h 4h 4h 5h c3 2b 2h ah 2c b2 1a 1h a8 2b 2a 2h a8 b8 14 1a 61 2b 27 b2 27 84 5b 52 85 56 85 c8 86 28 12v2 83 16 42
4c 48 a8 38 3h 8h 2h 3a 31 34 1h 4h 8h 2h 8h 2h 8h 7h 6h 2h 7h 6h 7h 6h 63 61 64 4h bh ch 8h 2h 8h 2h 8h 7h 2h 8h 3h 5h
7h 2h 8h 1h 7h 2h dh ah 7h 2h`);

test('a solution that moves a whole column replays, and can be kept and written again in either notation', () => {
  const moves = unwrap(replay(deal('29'), SOLUTION_29)).map(({ move }) => move);
  expect(moves.some(({ isIdle }) => isIdle)).toBe(true);
  expect(isWon(after(deal('29'), moves.map(formatMove)))).toBe(true);
  expect(formatStandard(deal('29'), moves)).toBe(SOLUTION_29.join(' '));
  expect(
    replay(
      deal('29'),
      moves.map((move) => formatMove(move).replace('_', '-')),
    ).error.fault.kind,
  ).toBe('starts-column');
});

test('moves home that Microsoft’s game makes by itself may be left out', () => {
  // The Ace of diamonds goes home after 5b, and only then can 7♥ be moved.
  const steps = unwrap(replay(deal('29'), ['5a', '5b', '5c', 'b5']));
  expect(steps.map(({ move }) => formatMove(move))).toEqual(['8C-A', '4C-B', 'AD-F', '7H-C', '4C-5']);
});

test.each([
  [['5a', '5a'], 'Move 2, 5a, is illegal: A cell holds one card.'],
  [['a5'], 'Move 1, a5, is illegal: Pile A has too few cards for that.'],
  [['5a', '9z'], 'Move 2 cannot be read: “9z” is not a move. In standard notation, moves look like 35, 3a or ah.'],
])('%j is refused with its cause', (moves, cause) => {
  expect(describeBadLine(replay(deal('29'), moves).error)).toBe(cause);
});

test('FreeCell Pro’s numbers are theirs with ms, and the bare ones stay PySolFC’s', () => {
  const firstColumn = (seed) => deal(seed).piles[0].up.join(' ');
  expect(firstColumn('ms2147599980')).toBe('JD TS TC 2H 6D JC 2D');
  expect(firstColumn('ms8589934591')).toBe('TC 8S 8C 6C 5H 5C 9C');
  expect(firstColumn('2147599980')).not.toBe(firstColumn('ms2147599980'));
});

test('a board’s code is short, and one that is damaged is refused', () => {
  const code = encodePiles(deal('29').piles);
  expect(code).toMatch(/^[A-Za-z0]{67}$/);
  expect(unwrap(decodeBoard(FREECELL, code))).toEqual(deal('29'));
  for (const damaged of [code.slice(0, -9), `${code}0`, code.replace('0', '!'), code.toLowerCase(), '']) {
    expect(decodeBoard(FREECELL, damaged).ok).toBe(false);
  }
});

test.each([
  ['5a 5b 5h\n5c 7h', '', 5],
  ['FreeCell #29: 5a 5b 5h', 'FreeCell #29', 3],
  [
    `${DEAL_29}\n-=-=-\n5a 5b 5h\nThis game is solveable.\nTotal number of states checked is 73.`,
    `${DEAL_29}\n-=-=-`,
    3,
  ],
  ['12 345', '12 345', 0],
  [DEAL_29, DEAL_29, 0],
])('%j is parted into what names the game and its solution', (text, before, moves) => {
  const parts = splitSolution(text);
  expect([parts.before, parts.solution.length]).toEqual([before, moves]);
});

test('a link holds a board, or an ms number, with moves in either notation', () => {
  const own = dealOfBoard(deal('29'));
  const link = unwrap(parseLink(`Try https://example.org/${formatQuery(own)}&moves=5a%205b%205h - good luck`));
  expect([link.deal, link.steps.length]).toEqual([own, 3]);
  expect(parseLink(formatQuery(own).slice(0, -20)).error.kind).toBe('bad-board');
  expect(unwrap(parseLink('?seed=ms2147599980&variant=freecell')).deal.seed).toBe('ms2147599980');
  expect(unwrap(parseLink('?seed=ms29&variant=freecell')).deal.seed).toBe('29');
  expect(parseLink('?seed=ms8589934592&variant=freecell').error.kind).toBe('other-shuffle');

  const moves = unwrap(replay(deal('29'), SOLUTION_29)).map(({ move }) => move);
  expect(isWon(unwrap(parseLink(formatQuery(own, moves))).steps.at(-1).position)).toBe(true);
});
