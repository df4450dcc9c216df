import { expect, test } from 'vitest';
import { hideFaceDown, hideUnknown } from '../../src/engine/position';
import { positionFromJson } from '../../src/variants/from-json';
import { explainPlan } from '../../src/words/plans';
import { movesFrom, reached } from '../fixtures/load';
import { run, table as spiderTable } from '../solver/whole-runs/positions';

/** Columns written as "? ? 9C 2H", with a question mark for each face-down card. Only the named cards matter. */
function table(columns, foundations = {}) {
  return hideFaceDown(
    positionFromJson({
      variant: 'yukon',
      columns: columns.map((column) => {
        const cards = column.split(' ').filter(Boolean);
        return { down: cards.filter((card) => card === '?').map(() => 'AD'), up: cards.filter((card) => card !== '?') };
      }),
      foundations: { C: 0, S: 0, H: 0, D: 0, ...foundations },
    }),
  );
}

const OPENING = table(['TH', '8D 9C', '? 7S', '? 6H', '', '? KS', '2S AC 5C'], { H: 4, S: 1 });
const ENDING = table(['KS QH', 'KH', ''], { C: 13, D: 13, S: 12, H: 11 });

test.each([
  [OPENING, '9C-1 7S-2', 'Move 9♣ onto 10♥. In one more move this turns a card in column 3.'],
  [OPENING, '9C-1 8D-1 7S-1', 'Move 9♣ onto 10♥. In 2 more moves this turns a card in column 3.'],
  [OPENING, 'KS-5', 'Move K♠ to empty column 5. This turns a card in column 6.'],
  [OPENING, '5C-4 AC-F', 'Move 5♣ onto 6♥. In one more move this puts A♣ on its foundation.'],
  [OPENING, '5C-4 AC-F 2S-F', 'Move 5♣ onto 6♥. This leads to 2 more cards on the foundations.'],
  [OPENING, '4H-7 KS-5', 'Move 4♥ back onto 5♣. In one more move this turns a card in column 6.'],
  [ENDING, 'QH-F', 'Move Q♥ to its foundation. It is no longer needed on the table.'],
  [ENDING, 'QH-F KH-F KS-F', 'Move Q♥ to its foundation. In 2 more moves this wins the game.'],
])('%#: a plan is put in plain words', (position, line, words) => {
  expect(explainPlan(position, movesFrom(position, line))).toBe(words);
});

test('a long plan is counted in figures', () => {
  const hearts = 'K Q J T 9 8 7 6 5 4 3 2 A'.split(' ').map((rank) => `${rank}H`);
  const plan = hearts.toReversed().map((card) => ({ card, from: '1', to: 'F' }));
  expect(explainPlan(table([hearts.join(' ')], { C: 13, S: 13, D: 13 }), plan)).toBe(
    'Move A♥ to its foundation. In 12 more moves this wins the game.',
  );
});

const draws = (count) => 'S '.repeat(count);

test.each([
  [
    { variant: 'klondike', seed: '3', moves: ['AS-F', 'AD-F'] },
    `${draws(17)}AH-F`,
    'Go through the stock until A♥ shows, and play it: A♥ to its foundation. ' +
      'This gets A♥ out of the waste. This can wait: Q♥ onto K♠.',
  ],
  [
    { variant: 'klondike-3', seed: '3', moves: `AS-F AD-F ${draws(4)}3S-4`.split(' ') },
    `${draws(11)}JC-5`,
    'Go through the stock until J♣ shows, and play it: J♣ onto Q♥. This gets J♣ out of the waste. ' +
      'Not yet: Q♥ onto K♠. That would leave J♣ without its place.',
  ],
])('%#: a plan that starts with draws names its card, and why another move waits', (game, line, words) => {
  const position = reached(game);
  expect(explainPlan(hideUnknown(position), movesFrom(position, line))).toBe(words);
});

test.each([
  [['9H 8S', '9S', 'AD'], '8S1-2 S', 'Move 8♠ onto 9♠. This joins 8♠ to its own suit.'],
  [['5H 8S', '9D', 'AD'], '8S1-2 S', 'Move 8♠ onto 9♦. This uncovers 5♥.'],
  [['5H 8S', '', 'AD'], '8S1-2 S', 'Move 8♠ to empty column 2. Every column needs a card before the next deal.'],
])('%#: a move before a deal is given its own reason', (columns, line, words) => {
  const position = spiderTable('spider', [...columns, ...'AS AH AH AC AC AS AD'.split(' ')], run('C', 13, 4));
  expect(explainPlan(hideUnknown(position), movesFrom(position, line))).toBe(words);
});
