/** Links as people send them, each beside the clean link that it must equal. */
export const SPELLINGS = [
  ['?seed=123', '123', 'yukon'],
  ['?seed=123&variant=Russian', '123', 'russian'],
  ['?seed=123&variant=RUSSIAN', '123', 'russian'],
  ['?seed=123&variant=Russian%20Solitaire', '123', 'russian'],
  ['?Seed=123&VARIANT=roslin', '123', 'roslin'],
  ['?seed=%20123%20&variant=+alaska+', '123', 'alaska'],
  ['?variant=russian&seed=123', '123', 'russian'],
  ['?utm_source=chat&seed=123&variant=russian&fbclid=IwAR0', '123', 'russian'],
  ['?seed=123&amp;variant=russian', '123', 'russian'],
  ['?seed=123&amp;amp;variant=russian', '123', 'russian'],
  ['?seed=00123', '123', 'yukon'],
  ['?seed=%23123', '123', 'yukon'],
  ['?variant=russian&seed=#123', '123', 'russian'],
  ['?seed=1,234,567', '1234567', 'yukon'],
  ['?seed=1%20234%20567', '1234567', 'yukon'],
  ['?seed=%EF%BC%91%EF%BC%92%EF%BC%93', '123', 'yukon'],
  ['?seed=123.', '123', 'yukon'],
  ['?seed=123&variant=russian).', '123', 'russian'],
  ['?seed=123...))&fbclid=IwAR0', '123', 'yukon'],
  ['?seed=123&variant=russian#top', '123', 'russian'],
  ['?seed=123&moves=', '123', 'yukon'],
  ['?seed=0', '0', 'yukon'],
  ['?seed=99999999999999999999', '99999999999999999999', 'yukon'],
];

/** Six moves of deal 4 of Yukon. */
export const CLEAN_MOVES = 'AD-F.5S-1.JH-6.9H-7.9S-2.TC-3';

export const MOVE_SPELLINGS = [
  CLEAN_MOVES,
  'ad-f.5s-1.jh-6.9h-7.9s-2.tc-3',
  'AD-F,5S-1,JH-6,9H-7,9S-2,10C-3',
  'AD-F%205S-1+JH-6,%209H-7.9S-2.10c-3).',
];

/** Bad links, each beside the cause that its message must name. */
export const BAD_LINKS = [
  ['?seed=abc', /“abc” is not a deal number/],
  ['?seed=-5', /“-5” is not a deal number/],
  ['?seed=1.5', /“1.5” is not a deal number/],
  ['?seed=1e9', /“1e9” is not a deal number/],
  ['?seed=', /deal number is missing/],
  ['?seed=123456789012345678901', /21 digits/],
  ['?seed=123&variant=klondyke', /no variant called “klondyke”/],
  ['?variant=%3Cb%3Ebold%3C/b%3E', /no variant called “<b>bold<\/b>”/],
  ['?seed=4&moves=AD-F.KD-F', /Move 2, KD-F, is illegal/],
  ['?seed=4&moves=AD-F.banana', /Move 2 cannot be read/],
  ['?moves=AD-F', /moves but no deal number/],
  [`?seed=4&moves=${'AD-F.'.repeat(5001)}`, /at most 5,000 moves/],
];
