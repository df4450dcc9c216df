import { expect, test } from 'vitest';
import { fullName } from '../../src/engine/names';
import { parseEntry } from '../../src/links/link';
import { parseVariant, variantParser } from '../../src/links/variant-names';
import { VARIANTS } from '../../src/variants';
import { describeBadLink } from '../../src/words/links';

test.each(VARIANTS)('$id is read from every name that the game shows, alone and in a label', (variant) => {
  const { id, name, shortName = name } = variant;
  for (const text of [id, id.toUpperCase(), name, shortName, fullName(variant), `${name} Solitaire`]) {
    expect(parseVariant(text).value, text).toBe(id);
    expect(parseEntry(`${text} #7`, 'yukon').value.deal, text).toEqual({ variant: id, seed: '7' });
  }
});

test.each([
  ['freecell', ['Free Cell', 'free-cell', 'FreeCell Solitaire']],
  ['forty-thieves', ['Forty Thieves', '40 thieves', 'forty_thieves', 'FortyThieves']],
  ['klondike', ['Klondike', 'Klondike draw 1', 'klondike-1']],
  ['klondike-3', ['Klondike draw 3', 'klondike3', 'Draw Three Klondike', 'Klondike turn 3']],
  ['spider-1', ['spider 1 suit', 'One-suit Spider']],
  ['spider-2', ['spider 2 suits', 'Spider Solitaire (2 suit)']],
  ['spider', ['Spider', 'spider 4 suits', 'spider-4']],
  ['yukon', ['Yukon (alternating colors)', 'Ｙｕｋｏｎ']],
])('%s is read from %j', (id, names) => {
  expect(names.map((name) => parseVariant(name).value)).toEqual(names.map(() => id));
});

test.each(['', 'solitaire', 'klondyke', 'spider 3 suits', 'klondike draw 2', 'constructor'])(
  '%j is no variant',
  (text) => {
    expect(describeBadLink(parseVariant(text).error)).toMatch(/no variant called/);
  },
);

test('a misspelt name gets the ids that start like it', () => {
  expect(describeBadLink(parseVariant('Klondyke').error)).toBe(
    'There is no variant called “Klondyke”. Try klondike or klondike-3.',
  );
});

test('a name in another language is read beside the English ones', () => {
  const parse = variantParser((id) => (id === 'spider-2' ? ['Паук (две масти)'] : []));
  expect(parseEntry('паук две масти #7', 'yukon', parse).value.deal).toEqual({ variant: 'spider-2', seed: '7' });
  expect(parse('Russian').value).toBe('russian');
});
