import { expect, test } from 'vitest';
import { hideFaceDown } from '../../src/engine/position';
import { positionFromJson } from '../../src/variants/from-json';
import { explainPlan } from '../../src/words/plans';
import { movesFrom } from '../fixtures/load';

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
