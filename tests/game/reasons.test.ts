import { expect, test } from 'vitest';
import { hideUnknown } from '../../src/engine/position';
import { findReason } from '../../src/game/review/reasons';
import { positionFromJson } from '../../src/variants/from-json';
import { describeReason } from '../../src/words/mistakes';
import { movesFrom } from '../fixtures/load';

const cards = (text = '') => text.split(' ').filter(Boolean);

/** Columns are parted by commas, and a slash follows the face-down cards. */
function reasonFor(variant, table, played, plan, others = {}) {
  const columns = table.split(',').map((column) => {
    const [up, down] = column.split('/').reverse();
    return { down: cards(down), up: cards(up) };
  });
  const position = positionFromJson({ variant, columns, foundations: { C: 0, S: 0, H: 0, D: 0 }, ...others });
  const reason = findReason(hideUnknown(position), movesFrom(position, played)[0], movesFrom(position, plan));
  return reason && describeReason(reason);
}

const TEN = '5S 4S, 5H, 9S 3S, KS, KS, KH, KH, QS, QH, 7H';
const ROW = { stock: cards('AS AS AH AH 2H 2H 8S 8S 8H 8H') };

// biome-ignore format: one case to a line
test.each([
  ['The wrong King took the gap: K♥ needed it.', 'yukon', ', 2C KS, 3C/KH, 9D, 6C, 6S, 6H', 'KS-1', 'KH-1'],
  ['K♠ filled the last empty column.', 'yukon', ', 2C KS, 3C/8S, 9D, 6C, 6S, 6H', 'KS-1', '8S-4'],
  ['A♠ went up while it could still hold K♥.', 'canfield', '5C AS, 9C, 9S, 9H', 'AS-F', 'KH-1', { reserve: ['4D', 'KH'], base: 1 }],
  ['9♣ took the place that 9♠ needed.', 'yukon', 'TH, 2C 9C, 3C/9S', '9C-1', '9S-1'],
  ['9♣ covered 10♥, which should have moved first.', 'freecell', '4C TH, 2C 9C, JS', '9C-1', 'TH-3'],
  ['9♣ had a better place, on 10♦.', 'yukon', 'TH, 2C 9C, TD', '9C-1', '9C-3'],
  ['9♣ buried A♦ deeper.', 'yukon', 'AD TH, 2C 9C, 3C/4S, 5H', '9C-1', '4S-4'],
  ['Column 4 has more cards face down, and one could be turned.', 'yukon', 'TH, 2C/9C, 5H, 3C 6C/4S', '9C-1', '4S-3'],
  ['You could have turned a card in column 4.', 'yukon', 'TH, 2C 9C, 5H, 3C/4S', '9C-1', '4S-3'],
  ['You could have emptied column 4.', 'yukon', 'TH, 2C 9C, 5H, 4S', '9C-1', '4S-3'],
  ['9♣ filled the last free cell.', 'freecell', '2C 9C, 5H, 3C 4S', '9C-D', '4S-2', { cells: ['KS', 'KH', 'KD', null] }],
  ['Taking 9♣ shifted the stock, so the next pass skips 4♠.', 'klondike-3', 'TH, 5H', '9C-1', 'S 4S-2', { waste: cards('KS KH 9C'), stock: cards('2D QD 4S KD KC') }],
  ['The draw passed over 9♣, which could be played.', 'klondike-3', 'TH', 'S', '9C-1', { waste: ['9C'], stock: ['KS'] }],
  ['You dealt with 1 useful move left.', 'spider-2', TEN, 'S', '3S3-1 S', ROW],
  ['4♠ left 5♠, which broke a run of one suit.', 'spider-2', TEN, '4S1-2', 'S', ROW],
  ['4♠ went on another suit, when it could go on 5♠.', 'spider-2', '9H 4S, 5H, 5S', '4S1-2', '4S1-3'],
  [undefined, 'yukon', 'TH, 2C 9C, 5H, 3C 4S', '9C-1', '4S-3'],
])('%s', (sentence, ...story) => {
  expect(reasonFor(...story)).toBe(sentence);
});
