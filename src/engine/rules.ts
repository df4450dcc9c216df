import { type Card, isRed, KING, rankOf, SUITS, type Suit, suitOf } from './card';
import {
  type AnyPosition,
  type Column,
  type Move,
  type Place,
  type Position,
  placeOf,
  topOfColumn,
  topOfFoundation,
} from './position';
import { type Rules, rulesOf } from './variants';

/** Why a move is illegal. */
export type Fault =
  | 'face-down'
  | 'no-such-column'
  | 'already-there'
  | 'covered'
  | 'one-way'
  | 'not-next'
  | 'does-not-fit'
  | 'kings-only'
  | 'whole-column';

const SUITS_MATCH: Record<Rules['suits'], (a: Suit, b: Suit) => boolean> = {
  'other-colour': (a, b) => isRed(a) !== isRed(b),
  'same-suit': (a, b) => a === b,
  'other-suit': (a, b) => a !== b,
  'any-suit': () => true,
};

/** Whether `card` may be placed on `host` in a column. */
export function fits(rules: Rules, card: Card, host: Card): boolean {
  const step = rankOf(host) - rankOf(card);
  const ranksMatch = step === 1 || (step === -1 && rules.ranks === 'up-or-down');
  return ranksMatch && SUITS_MATCH[rules.suits](suitOf(card), suitOf(host));
}

export function fillsEmptyColumn(rules: Rules, card: Card): boolean {
  return rules.emptyColumn === 'any-card' || rankOf(card) === KING;
}

export function faultOf(position: AnyPosition, { card, to }: Move): Fault | undefined {
  const rules = rulesOf(position.variant);
  const from = placeOf(position, card);
  if (from === undefined) return 'face-down';
  if (from === to) return 'already-there';
  if (from === 'F' && !rules.takeBack) return 'one-way';
  if (from === 'F' && topOfFoundation(position, suitOf(card)) !== card) return 'covered';
  const source = from === 'F' ? undefined : position.columns[from];

  if (to === 'F') {
    if (rankOf(card) !== position.foundations[suitOf(card)] + 1) return 'not-next';
    return source?.up.at(-1) === card ? undefined : 'covered';
  }
  if (!position.columns[to]) return 'no-such-column';
  const host = topOfColumn(position, to);
  if (host) return fits(rules, card, host) ? undefined : 'does-not-fit';
  if (!fillsEmptyColumn(rules, card)) return 'kings-only';
  return source?.down.length === 0 && source.up[0] === card ? 'whole-column' : undefined;
}

export function isLegal(position: AnyPosition, move: Move): boolean {
  return faultOf(position, move) === undefined;
}

/** Every place that a card may go: its foundation first, then columns from the left. */
export function destinations(position: AnyPosition, card: Card): Place[] {
  const places: Place[] = ['F', ...position.columns.keys()];
  return places.filter((to) => isLegal(position, { card, to }));
}

export function legalMoves(position: AnyPosition): Move[] {
  const cards = [
    ...position.columns.flatMap(({ up }) => up),
    ...SUITS.flatMap((suit) => topOfFoundation(position, suit) ?? []),
  ];
  return cards.flatMap((card) => destinations(position, card).map((to) => ({ card, to })));
}

export function foundationMoves(position: AnyPosition): Move[] {
  return position.columns
    .flatMap(({ up }) => up.slice(-1))
    .filter((card) => rankOf(card) === position.foundations[suitOf(card)] + 1)
    .map((card) => ({ card, to: 'F' }));
}

/** Plays a move that is known to be legal, and turns up the card that it uncovers. */
export function applyMove(position: Position, move: Move): Position {
  return carry(position, move, turnUp);
}

/** Carries a group across and turns nothing up, so it needs no knowledge of the face-down cards. */
export function moveGroup<FaceDown>(position: Position<FaceDown>, move: Move): Position<FaceDown> {
  return carry(position, move, (column) => column);
}

// Loading a long game runs this thousands of times before the first frame, so it copies only what changes.
function carry<FaceDown>(
  position: Position<FaceDown>,
  { card, to }: Move,
  settle: (source: Column<FaceDown>) => Column<FaceDown>,
): Position<FaceDown> {
  const from = placeOf(position, card);
  const columns = position.columns.slice();
  let group: readonly Card[] = [card];

  const source = typeof from === 'number' && columns[from];
  if (source) {
    const depth = source.up.indexOf(card);
    group = source.up.slice(depth);
    columns[from] = settle({ down: source.down, up: source.up.slice(0, depth) });
  }
  const target = to !== 'F' && columns[to];
  if (target) columns[to] = { down: target.down, up: target.up.concat(group) };

  const foundations =
    source && target
      ? position.foundations
      : { ...position.foundations, [suitOf(card)]: to === 'F' ? rankOf(card) : rankOf(card) - 1 };
  return { variant: position.variant, columns, foundations };
}

function turnUp(column: Column): Column {
  if (column.up.length > 0 || column.down.length === 0) return column;
  return { down: column.down.slice(0, -1), up: column.down.slice(-1) };
}
