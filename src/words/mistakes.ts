import { plural, t } from '@lingui/core/macro';
import { KING, rankOf } from '../engine/card';
import { cardLabel } from '../engine/names';
import type { MistakeKind, Reason } from '../game/review/reasons';

/** What was wrong with a move, as a fact of its position. */
export function describeReason(reason: Reason): string {
  const card = 'card' in reason ? cardLabel(reason.card) : '';
  const other = 'other' in reason ? cardLabel(reason.other) : '';
  const column = 'column' in reason ? reason.column : '';
  const count = 'moves' in reason ? reason.moves : 0;
  switch (reason.kind) {
    case 'stock-stranded':
      return t`It left too few cards for the stock ever to be dealt.`;
    case 'early-deal':
      return plural(count, { one: 'You dealt with # useful move left.', other: 'You dealt with # useful moves left.' });
    case 'early-draw':
      return plural(count, { one: 'You drew with # useful move left.', other: 'You drew with # useful moves left.' });
    case 'drew-past':
      return t`The draw passed over ${card}, which could be played.`;
    case 'last-cell':
      return t`${card} filled the last free cell.`;
    case 'gap-filled':
      return t`${card} filled the last empty column.`;
    case 'wrong-card-in-gap':
      return rankOf(reason.card) === KING && rankOf(reason.other) === KING
        ? t`The wrong King took the gap: ${other} needed it.`
        : t`${card} took the gap that ${other} needed.`;
    case 'went-up':
      return t`${card} went up while it could still hold ${other}.`;
    case 'stock-shifted':
      return t`Taking ${card} shifted the stock, so the next pass skips ${other}.`;
    case 'place-taken':
      return t`${card} took the place that ${other} needed.`;
    case 'card-covered':
      return t`${card} covered ${other}, which should have moved first.`;
    case 'wrong-place':
      return t`${card} had a better place, on ${other}.`;
    case 'off-suit':
      return t`${card} went on another suit, when it could go on ${other}.`;
    case 'run-broken':
      return t`${card} left ${other}, which broke a run of one suit.`;
    case 'low-card-buried':
      return t`${card} buried ${other} deeper.`;
    case 'shallow-column':
      return t`Column ${column} has more cards face down, and one could be turned.`;
    case 'missed-turn-up':
      return t`You could have turned a card in column ${column}.`;
    case 'missed-gap':
      return t`You could have emptied column ${column}.`;
  }
}

/** A kind of mistake: its name, and the lesson that can be used again. */
export function describeKind(kind: MistakeKind): { name: string; lesson: string } {
  const words: Record<MistakeKind, () => [name: string, lesson: string]> = {
    'stock-stranded': () => [t`Stranding the stock`, t`Deal the last row before the table runs short.`],
    'early-deal': () => [t`Dealing too soon`, t`Tidy the table before a row covers it.`],
    'early-draw': () => [t`Drawing too soon`, t`Finish on the table before you draw.`],
    'drew-past': () => [t`Passing a useful card`, t`Look for a place for the waste’s card first.`],
    'last-cell': () => [t`Filling the last cell`, t`Keep one free, unless you see how to win it back.`],
    'gap-filled': () => [t`Spending an empty column`, t`Keep a gap until it gains you something.`],
    'wrong-card-in-gap': () => [t`The wrong card in a gap`, t`Give a gap to the card that frees the most.`],
    'went-up': () => [t`Going up too soon`, t`Keep a card down while another may need it.`],
    'stock-shifted': () => [t`Shifting the stock`, t`Take the later cards of a pass first.`],
    'place-taken': () => [t`Taking another card’s place`, t`When two cards want one place, see what each frees.`],
    'card-covered': () => [t`Covering a card`, t`Before you build on a card, see if it should move.`],
    'wrong-place': () => [t`The wrong place`, t`With two places, see what each would cover.`],
    'off-suit': () => [t`Mixing suits`, t`Build in suit when you can.`],
    'run-broken': () => [t`Breaking a run`, t`Break a run only for a clear gain.`],
    'low-card-buried': () => [t`Burying a low card`, t`Keep clear of cards that must go up first.`],
    'shallow-column': () => [t`Digging in the wrong column`, t`Dig where the most cards are hidden.`],
    'missed-turn-up': () => [t`Missing a turn-up`, t`Look first for a way to turn a card.`],
    'missed-gap': () => [t`Missing an empty column`, t`An empty column is worth working for.`],
    other: () => [t`Other mistakes`, t`Compare where the two lines end.`],
  };
  const [name, lesson] = (words[kind] ?? words.other)();
  return { name, lesson };
}
