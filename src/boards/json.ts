import type { Board } from '../engine/board';
import { ACE, type Face, KING, SUITS, type Suit, suitOf } from '../engine/card';
import { boardFromJson, type PositionJson, positionToJson } from '../engine/position-json';
import type { Variant } from '../engine/variant';
import { faceWritten, isUnknownCard } from './cards';
import { Refusal, type Wanted } from './problem';

type Read<T> = (value: unknown, key: string) => T;

/** A game's positions have the keys and piles that its opening has. Keys for piles that it lacks are ignored. */
export function readJson(variant: Variant, json: Record<string, unknown>): Board {
  const opening = positionToJson({ variant, piles: variant.deal(variant.deck) });
  const optional = <T>(key: keyof PositionJson, read: Read<T>): T | undefined =>
    key in opening && json[key] !== undefined ? read(json[key], key) : undefined;
  const heights: Read<PositionJson['foundations']> = (value, key) => {
    const bySuit = objectAt(value, key, 'suits');
    const entries = SUITS.map((suit) => [suit, heightsOf(variant, suit, opening)(bySuit[suit], `${key}.${suit}`)]);
    return Object.fromEntries(entries);
  };
  return boardFromJson(variant, {
    columns: listOf(column, 'columns', opening.columns.length)(json.columns, 'columns'),
    foundations: optional('foundations', heights) ?? { C: 0, S: 0, H: 0, D: 0 },
    stock: optional('stock', cards(hiddenCard)),
    waste: optional('waste', cards(card)),
    reserve: optional('reserve', cards(hiddenCard)),
    cells: optional('cells', listOf(cardOrNone, 'cells', opening.cells?.length ?? 0)),
    base: opening.base && numberBetween(ACE, KING)(json.base, 'base'),
  });
}

function refuse(value: unknown, key: string, wanted: Wanted): never {
  throw new Refusal({ kind: 'bad-key', key, wanted: value === undefined ? { is: 'given' } : wanted });
}

const card: Read<Face> = (value, key) => {
  if (typeof value !== 'string') return refuse(value, key, { is: 'card' });
  return faceWritten(value) ?? refuse(value, key, { is: 'card', written: value });
};
const cardOrNone: Read<Face | null> = (value, key) => (value === null ? null : card(value, key));
const hiddenCard: Read<Face | null> = (value, key) => (isUnknownCard(value) ? null : cardOrNone(value, key));

const column: Read<PositionJson['columns'][number]> = (value, key) => {
  const { down, up } = objectAt(value, key, 'column');
  return { down: cards(hiddenCard)(down, `${key}.down`), up: cards(card)(up, `${key}.up`) };
};

function objectAt(value: unknown, key: string, is: 'column' | 'suits'): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? { ...value } : refuse(value, key, { is });
}

function cards<T>(read: Read<T>): Read<T[]> {
  return (value, key) =>
    Array.isArray(value) ? value.map((item, at) => read(item, `${key}.${at}`)) : refuse(value, key, { is: 'cards' });
}

function listOf<T>(read: Read<T>, is: 'columns' | 'cells' | 'heights', length: number): Read<T[]> {
  return (value, key) => {
    const given = Array.isArray(value) ? value.length : undefined;
    return given === length ? cards(read)(value, key) : refuse(value, key, { is, length, given });
  };
}

function numberBetween(least: number, most: number): Read<number> {
  return (value, key) =>
    typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most
      ? value
      : refuse(value, key, { is: 'number', least, most });
}

function heightsOf({ deck, joins }: Variant, suit: Suit, opening: PositionJson): Read<number | number[]> {
  const [height, atOpening] = [numberBetween(0, KING), opening.foundations[suit]];
  if (Array.isArray(atOpening)) {
    return (value, key) => listOf(height, 'heights', atOpening.length)(value, key).sort((a, b) => b - a);
  }
  if (!joins) return height;
  const runs = deck.filter((one) => suitOf(one) === suit).length / KING;
  const counts = Array.from({ length: runs + 1 }, (_, run) => run * KING);
  return (value, key) => counts.find((count) => count === value) ?? refuse(value, key, { is: 'whole-runs', counts });
}
