import { describe, expect, test } from 'vitest';
import { formatMoves } from '../../src/engine/notation';
import { parseEntry, parseLink } from '../../src/links/link';
import { describeBadLink } from '../../src/words/links';
import { unwrap } from '../fixtures/load';

const PAGE = 'https://example.org/';
const LINK = `${PAGE}?seed=123&variant=russian`;
const ENDS_IN_NUMBER = `${PAGE}?variant=russian&seed=123`;

const read = (text) => parseEntry(text, 'alaska');
const dealOf = (text) => {
  const { variant, seed } = unwrap(read(text)).deal;
  return `${variant} ${seed}`;
};

const MESSAGES = [
  'Can you win this one? @',
  ...[...']>,!;:?…。', ' good luck', '\nSent from my phone', '🙂', ' 👍🏽', '!!! Can you?'].map((end) => `@${end}`),
  ...['(@)', '[@]', '<@>', '"@"', "'@'", '“@”', '«@»', '`@`', '**@**', '_@_', '||@||', '(see @), it is hard'],
  ...[' - good luck', ' 10:42 PM', ' should I play 9S-1 next?', ' or 9S-1 first?', ' 2nd try', ' so-so'].map(
    (end) => `@${end}`,
  ),
  '[this deal](@)',
  '[@](@)',
  '<@|this deal>',
  '<a href="@">this deal</a>',
  '\u200e@\u200b',
  'Russian Solitaire #123 @',
  '@ and not https://example.org/about?lang=en',
];

describe('a link in a message', () => {
  test.each(MESSAGES)('is found in %j', (message) => {
    for (const link of [LINK, ENDS_IN_NUMBER]) expect(dealOf(message.replaceAll('@', link))).toBe('russian 123');
    const { steps } = unwrap(read(message.replaceAll('@', `${PAGE}?seed=4&moves=AD-F.5S-1`)));
    expect(formatMoves(steps.map(({ move }) => move))).toBe('AD-F.5S-1');
  });

  test.each([
    `https://scanner.example/?url=${encodeURIComponent(LINK)}&data=05`,
    `${PAGE}?seed=123&#38;variant=russian`,
    `${PAGE}?seed=123&amp%3Bvariant=russian`,
    `${PAGE}?seed=123;variant=russian`,
    `${PAGE}#seed=123&variant=russian`,
    `${PAGE}?se\u00aded=1%E2%80%8B23&variant=rus\u200bsian`,
    `${LINK}%20good%20luck`,
    `${LINK}&seed=123`,
    `${PAGE}?variant=russian#123`,
    `${PAGE}?variant=russian&deal=123`,
    `${PAGE}?game=123&variant=russian`,
    'try seed=123&variant=russian',
  ])('is found in %s, opened or pasted', (text) => {
    expect(dealOf(text)).toBe('russian 123');
    expect(parseLink(text)).toEqual(read(text));
  });

  test('may name a variant alone', () => {
    expect(unwrap(read(`Try this! ${PAGE}?variant=roslin, it is fun`))).toEqual({ variant: 'roslin' });
  });
});

test.each([
  'Russian #123',
  'Russian Solitaire #123',
  'russian#123',
  'Russian 123',
  '123 Russian',
  'Russian (same suit) #123',
  'Russian, deal 123',
  'Russian game no. 123',
  'Russian № 123',
  'Russian # ms123',
  'deal 123 of Russian',
  'Can you win Russian #123? I could not.',
  `Russian #123 ${PAGE}`,
  `Russian #123 ${PAGE}?variant=russian`,
  `#123 ${PAGE}?variant=russian`,
  `123 ${PAGE}?variant=russian`,
  `Try deal 123: ${PAGE}?variant=russian`,
  'Russian #123, 100 moves',
])('the label %j names its own variant', (text) => expect(dealOf(text)).toBe('russian 123'));

test.each([
  ...[
    'ms123',
    '# ms123',
    'MS123',
    '١٢٣',
    '۱۲۳',
    '१२३',
    '๑๒๓',
    '𝟙𝟚𝟛',
    '\u202a123\u202c',
    '"123"',
    '(#123)',
    'Deal 123',
  ].map((text) => [text, '123']),
  ...['1.234.567', '1\u00a0234\u202f567', '1’234’567', '12,34,567', '١٬٢٣٤٬٥٦٧'].map((text) => [text, '1234567']),
  ['98804-26219-91426-45760', '98804262199142645760'],
  ['# 98804–26219–91426–45760', '98804262199142645760'],
  ['ms31999', '31999'],
])('the number %j is deal %s of the game in play', (text, seed) => expect(dealOf(text)).toBe(`alaska ${seed}`));

test.each([
  ['Klondike (draw three) #7', 'klondike-3 7'],
  ['Spider 2 #7', 'spider-2 7'],
  ['?seed=7&variant=spider 10:42 PM', 'spider 7'],
  ['?seed=4&moves=AD-F should I play 9S-1 next?', 'yukon 4'],
  ['Spider #7 (2 suits)', 'spider-2 7'],
  ['Try Spider #7 two suits, it is fun', 'spider-2 7'],
  ['Spider #7 two days ago', 'spider 7'],
  ['Klondike #7 draw 3', 'klondike-3 7'],
  ['#1 234 Russian', 'russian 1234'],
  ['?seed=7&variant=klondike draw three is fun', 'klondike-3 7'],
  ['spider 2 suits 1 234', 'spider-2 1234'],
  ['40 thieves 7', 'forty-thieves 7'],
  ['FreeCell ms2147483647', 'freecell 2147483647'],
  ['?seed=7&variant=spider 2 suits good luck', 'spider-2 7'],
  ['?seed=7&variant=klondike-3 took 2 hours', 'klondike-3 7'],
  ['?seed=7&variant=spider, one of the best', 'spider 7'],
  ['Try this one: Spider #7', 'spider 7'],
  ['(?seed=7&variant=Klondike (draw three))', 'klondike-3 7'],
])('%j is %s', (text, deal) => expect(dealOf(text)).toBe(deal));

test.each(
  [
    [`${LINK} or ${PAGE}?seed=124&variant=russian`, /two different links/],
    [`${LINK}&seed=124`, /two different values for “seed”/],
    ['Russian #123 or Yukon #4', /two deal numbers/],
    ['Klondyke #7', /no variant called “Klondyke”/],
    ['#7 Klondyke', /no variant called “Klondyke”/],
    ['Russian', /needs a deal number/],
    ['Spider 2', /needs a deal number with #/],
    ['Spider 2 123', /needs a deal number with #/],
    ['?seed=7&variant=spider 3 suits', /no variant called “spider 3 suits”/],
    ['?seed=7&variant=klondike draw 2', /no variant called/],
    ['?seed=7&variant=spider two hours ago', /no variant called/],
    ['Russian #123 100 moves', /“123 100” could be one number or two/],
    ['?seed=12 100 moves so far', /is not a deal number/],
    [`Alaska #123 ${PAGE}?variant=russian`, /two different games/],
    ['?seed=12 34', /“12 34” is not a deal number/],
    ['?seed=4&moves=AD-F oops 5S-1', /Move 2 cannot be read/],
    ['ms32000', /ms32000 is another deal/],
    ['FreeCell ms8589934592', /another deal/],
    ...['0.123', '1,234.567', '10²', '−5', '10000-20000', '12 abc', 'hello'].map((text) => [
      text,
      /is not a deal number/,
    ]),
    [`Is this it? ${PAGE}?utm_source=chat`, /no deal number in that/],
    ['9'.repeat(200_001), /too long/],
  ].map(([text, cause]) => [text.slice(0, 70), text, cause]),
)('%j is refused with its cause', (_, text, cause) => {
  expect(describeBadLink(read(text).error)).toMatch(cause);
});
