import { expect, test } from 'vitest';
import { rankOf, suitOf } from '../../src/engine/card';
import { neededUpBefore, YUKON_RULES } from '../../src/variants/yukon/rules';

test.each([
  ['yukon', '7H', { C: 6, S: 6, H: 5, D: 5 }],
  ['ukrainian', '7H', { C: 6, S: 6 }],
  ['russian', '7H', { H: 6 }],
  ['moosehide', '7H', { C: 6, S: 6, D: 6 }],
  ['brisbane', '7H', { C: 6, S: 6, H: 6, D: 6 }],
  ['roslin', '7H', { C: 8, S: 8 }],
  ['roslin', 'KH', { C: 12, S: 12 }],
  ['alaska', '7H', { H: 8 }],
  ['alaska', 'KH', { H: 12 }],
])('in %s, %s is safe once the foundations reach %o', (variant, card, heights) => {
  const rules = YUKON_RULES.find(({ id }) => id === variant);
  const needed = neededUpBefore(card, rules).sort((a, b) => rankOf(a) - rankOf(b));
  expect(Object.fromEntries(needed.map((guest) => [suitOf(guest), rankOf(guest)]))).toEqual(heights);
});

test('an Ace is safe at once, except where a Two can land on it', () => {
  const waiting = YUKON_RULES.filter((rules) => neededUpBefore('AS', rules).length > 0);
  expect(waiting.map(({ id }) => id)).toEqual(['roslin', 'alaska']);
});
