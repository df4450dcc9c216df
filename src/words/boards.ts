import { plural, t } from '@lingui/core/macro';
import type { BadBoard, Wanted } from '../boards/problem';
import type { Card } from '../engine/card';
import type { Impossible } from '../engine/impossible';
import { cardLabel } from '../engine/names';
import { quote } from '../engine/outcome';
import { formatCount, formatList, sentences } from './format';
import { pileName } from './names';

type Label = (card: Card) => string;

/** So many doubled cards have their places told. More than that is no slip of the finger. */
const MOST_PLACED = 3;

/** The command line labels cards in notation. */
export function describeBadBoard(problem: BadBoard, label: Label = cardLabel): string {
  const line = 'line' in problem ? problem.line : 0;
  const text = 'written' in problem ? quote(problem.written) : '';
  switch (problem.kind) {
    case 'too-long': {
      const most = formatCount(problem.most);
      return t`That is too long. A board has at most ${most} characters.`;
    }
    case 'not-json':
      return t`That looks like JSON, but it cannot be read. It may be cut short.`;
    case 'no-such-variant':
      return t`There is no variant called ${text}.`;
    case 'no-variant':
      return t`The board does not say which game it is of. Name the variant, or put its name above the board.`;
    case 'no-cards':
      return t`There is no board in that. A board has a line of cards, such as 9C 10H, for each column.`;
    case 'rows-or-columns':
      return t`Those lines could be rows or columns. Start each column with a colon.`;
    case 'ragged-rows':
      return t`Those rows do not show which columns have ended. Put a dash in each empty place, or give each column a line that starts with a colon.`;
    case 'base-unnamed':
      return t`The foundations’ line must name the base rank, as in “F: 7C -- -- -- (base 7)”.`;
    case 'not-a-card':
      return t`In line ${line}, ${text} is not a card. Cards look like 9C, 10H or Q♠.`;
    case 'short-row':
      return t`The row in line ${line} lacks a card: the row below it has more.`;
    case 'long-row':
      return t`The row in line ${line} has more cards than there are columns.`;
    case 'misplaced-face-down':
      return t`Line ${line} has a face-down card where none can lie.`;
    case 'too-many-cards':
      return t`Line ${line} has more cards than there are places for.`;
    case 'no-such-pile': {
      const { pile } = problem;
      return t`Line ${line} names pile ${pile}, which this game does not have.`;
    }
    case 'pile-twice':
      return t`Line ${line} names a pile for the second time. Give one board at a time.`;
    case 'column-count': {
      const { given, columns } = problem;
      return t`This game has ${plural(columns, { one: '# column', other: '# columns' })}, but the board has ${given}. Write an empty column as a colon on a line of its own.`;
    }
    case 'bad-key':
      return describeKey(`"${problem.key}"`, problem.wanted);
    default:
      return describeImpossible(problem, label);
  }
}

function describeKey(key: string, wanted: Wanted): string {
  switch (wanted.is) {
    case 'given':
      return t`${key} is missing.`;
    case 'cards':
      return t`${key} must be a list of cards.`;
    case 'column':
      return t`${key} must have "down" and "up".`;
    case 'suits':
      return t`${key} must have "C", "S", "H" and "D".`;
    case 'card': {
      const text = wanted.written !== undefined && quote(wanted.written);
      return text
        ? t`${key} must be a card such as 9C or TH, not ${text}.`
        : t`${key} must be a card such as 9C or TH.`;
    }
    case 'number': {
      const { least, most } = wanted;
      return t`${key} must be a whole number from ${least} to ${most}.`;
    }
    case 'whole-runs': {
      const counts = wanted.counts.map(String).reduce((first, second) => t`${first} or ${second}`);
      return t`${key} must count the cards of whole runs: ${counts}.`;
    }
    default:
      return describeList(key, wanted.is, wanted.length, wanted.given);
  }
}

function describeList(key: string, of: 'columns' | 'cells' | 'heights', length: number, given?: number): string {
  const items = {
    columns: plural(length, { one: '# column', other: '# columns' }),
    cells: plural(length, { one: '# cell', other: '# cells' }),
    heights: plural(length, { one: '# height', other: '# heights' }),
  }[of];
  return given === undefined ? t`${key} must be a list of ${items}.` : t`${key} must list ${items}, not ${given}.`;
}

function describeImpossible(problem: Impossible, label: Label): string {
  const column = 'column' in problem ? problem.column : '';
  const held = 'held' in problem ? problem.held : 0;
  const dealt = 'dealt' in problem ? problem.dealt : 0;
  switch (problem.kind) {
    case 'wrong-deck':
      return describeDeck(problem, label);
    case 'wrong-count':
      return t`The position holds ${plural(held, { one: '# card', other: '# cards' })}, but the game has ${dealt}. Count the face-down cards again.`;
    case 'overfull':
      if (problem.pile === 'reserve')
        return t`There are ${plural(held, { one: '# card', other: '# cards' })} in the reserve, but only ${dealt} are dealt there.`;
      return problem.pile === 'waste'
        ? t`There are ${plural(held, { one: '# card', other: '# cards' })} in the stock and waste, but only ${dealt} are dealt there.`
        : t`There are ${plural(held, { one: '# card', other: '# cards' })} in the stock, but only ${dealt} are dealt there.`;
    case 'part-row': {
      const { row } = problem;
      return t`The stock is dealt ${plural(row, { one: '# card', other: '# cards' })} at a time, so it cannot hold ${held}.`;
    }
    case 'no-base':
      return t`The foundations are empty, but the deal puts the first card of the base rank there.`;
    case 'part-run':
      return t`A foundation holds part of a run, but only whole runs go up.`;
    case 'bare-reserve':
      return t`The reserve’s top card is face up, so it has to be entered.`;
    case 'dealt-face-up':
      return t`Column ${column} has a face-down card, but this game deals its columns face up.`;
    case 'bare-column':
      return t`Column ${column} ends in a face-down card, which would have turned up.`;
    case 'unfilled':
      return t`Column ${column} is empty, but would have been filled from the reserve.`;
    case 'whole-run':
      return t`Column ${column} ends in a whole run, which would have left the table.`;
    case 'misfit': {
      const [card, host] = [label(problem.card), label(problem.host)];
      return t`In column ${column}, ${card} lies on ${host}, where no move could have put it.`;
    }
  }
}

function describeDeck(problem: Impossible & { kind: 'wrong-deck' }, label: Label): string {
  const places = problem.doubled.slice(0, MOST_PLACED).map(({ face, piles }) => {
    const [card, where] = [label(face), formatList(piles.map(pileName))];
    return t`Where ${card} is: ${where}.`;
  });
  const list = (cards: readonly Card[]): string => formatList(cards.map(label), 'commas');
  const [doubled, missing] = [list(problem.doubled.map(({ face }) => face)), list(problem.missing)];
  const [copies, extra, short] = [problem.copies, problem.doubled.length, problem.missing.length];
  if (copies === 1) {
    if (!doubled)
      return t`The position must hold each card once, but ${missing} ${plural(short, { one: 'is', other: 'are' })} missing.`;
    return sentences(
      missing
        ? t`The position must hold each card once, but ${doubled} ${plural(extra, { one: 'is', other: 'are' })} doubled and ${missing} ${plural(short, { one: 'is', other: 'are' })} missing.`
        : t`The position must hold each card once, but ${doubled} ${plural(extra, { one: 'is', other: 'are' })} doubled.`,
      ...places,
    );
  }
  if (!doubled)
    return t`The position must hold each card of the game’s suits ${copies} times, but ${missing} ${plural(short, { one: 'is', other: 'are' })} missing.`;
  return sentences(
    missing
      ? t`The position must hold each card of the game’s suits ${copies} times, but ${doubled} ${plural(extra, { one: 'is', other: 'are' })} there too often and ${missing} ${plural(short, { one: 'is', other: 'are' })} missing.`
      : t`The position must hold each card of the game’s suits ${copies} times, but ${doubled} ${plural(extra, { one: 'is', other: 'are' })} there too often.`,
    ...places,
  );
}
