import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatMove, formatMoves, replay } from '../../src/engine/notation';
import { formatLink, parseEntry, parseLink } from '../../src/links/link';
import { VARIANT_IDS } from '../../src/variants';
import { describeBadLine } from '../../src/words/faults';
import { describeBadLink } from '../../src/words/links';
import { reached, unwrap } from '../fixtures/load';
import { BAD_LINKS, CLEAN_MOVES, MOVE_SPELLINGS, SPELLINGS } from './link-table';

const PAGE = 'https://example.test/yukon/';

describe('a link', () => {
  test.each(SPELLINGS)('%s is deal %s of %s, opened or pasted', (query, seed, variant) => {
    const link = { deal: { seed, variant }, steps: [] };
    expect(unwrap(parseLink(query))).toEqual(link);
    expect(unwrap(parseEntry(` ${PAGE}${query} `, 'brisbane'))).toEqual(link);
  });

  test.each(MOVE_SPELLINGS)('reads the moves %s', (moves) => {
    const { steps } = unwrap(parseLink(`?seed=4&moves=${moves}`));
    expect(formatMoves(steps.map(({ move }) => move))).toBe(CLEAN_MOVES);
  });

  test.each(BAD_LINKS.map(([query, cause]) => [query.slice(0, 40), query, cause]))(
    '%s is refused',
    (_, query, cause) => {
      expect(describeBadLink(parseLink(query).error)).toMatch(cause);
    },
  );

  test('may name no deal', () => {
    expect(unwrap(parseLink(''))).toEqual({});
    expect(unwrap(parseLink('?utm_source=chat'))).toEqual({});
    expect(unwrap(parseLink('?variant=Roslin'))).toEqual({ variant: 'roslin' });
  });

  test('is made for up to 5,000 moves', () => {
    const deal = { variant: 'brisbane', seed: '4' };
    const move = { card: 'AD', from: '1', to: 'F' };
    expect(formatLink(PAGE, deal, Array(5000).fill(move)).ok).toBe(true);
    expect(describeBadLink(formatLink(PAGE, deal, Array(5001).fill(move)).error)).toMatch(/at most 5,000 moves.*5,001/);
  });

  test('round-trips any deal', () => {
    const deals = fc.record({
      variant: fc.constantFrom(...VARIANT_IDS),
      seed: fc.bigInt(0n, 10n ** 20n - 1n).map(String),
    });
    const roundTrips = fc.property(deals, (deal) => {
      expect(unwrap(parseLink(unwrap(formatLink(PAGE, deal)))).deal).toEqual({ ...deal });
    });
    fc.assert(roundTrips, { seed: 1 });
  });
});

describe('the deal number field', () => {
  test.each(['123', ' 00123 ', '#123', '%23123', '%20123%20', '１２３', '123).'])('takes %s', (text) => {
    expect(unwrap(parseEntry(text, 'russian')).deal).toEqual({ variant: 'russian', seed: '123' });
  });

  test.each([
    ['', /missing/],
    ['1&2', /“1&2” is not a deal number/],
    ['1+234', /“1\+234” is not a deal number/],
    [PAGE, /no deal number in that/],
  ])('refuses “%s”', (text, cause) => {
    expect(describeBadLink(parseEntry(text, 'russian').error)).toMatch(cause);
  });
});

describe('any text gives a value or a short sentence', () => {
  const pieces = fc.constantFrom(
    ...'? & = # % . , ) + - / seed= variant= moves= &amp; 4 10 yukon AD-F 5S-1 KD-9 %00 %E0%A4 __proto__'.split(' '),
  );
  const texts = fc
    .array(fc.oneof({ weight: 5, arbitrary: pieces }, fc.string({ unit: 'binary' })))
    .map((all) => all.join(''));
  const expectSentence = (text) => expect(text).toMatch(/^.{10,250}\.$/s);

  test.each([
    ['a link', (text) => parseLink(text)],
    ['a link with moves', (text) => parseLink(`?seed=4&moves=AD-F.${text}`)],
    ['the deal number field', (text) => parseEntry(text, 'yukon')],
  ])('as %s', (_, parse) => {
    const isAnswered = fc.property(texts, (text) => {
      const link = parse(text);
      if (!link.ok) expectSentence(describeBadLink(link.error));
      else if (link.value.deal) expect(link.value.deal.seed).toMatch(/^\d{1,20}$/);
    });
    fc.assert(isAnswered, { seed: 2, numRuns: 2000 });
  });

  test('as a move', () => {
    const isAnswered = fc.property(fc.oneof(texts, fc.stringMatching(/^(10|[1-9ATKk])[CDx]-[0-9Ff]$/)), (text) => {
      const move = replay(reached({ variant: 'yukon', seed: '4' }), [text]);
      if (move.ok) expect(formatMove(move.value[0].move)).toBe(text.trim().toUpperCase().replace('10', 'T'));
      else expectSentence(describeBadLine(move.error));
    });
    fc.assert(isAnswered, { seed: 3, numRuns: 2000 });
  });
});
