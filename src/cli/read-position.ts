import * as v from 'valibot';
import { ACE, type Face, isFace, KING, SUITS, type Suit, suitOf } from '../engine/card';
import { inNotation } from '../engine/notation';
import { quote } from '../engine/outcome';
import type { Position } from '../engine/position';
import { type PositionJson, positionToJson } from '../engine/position-json';
import type { Variant } from '../engine/variant';
import { positionFromJson } from '../variants/from-json';
import { whyImpossible } from './impossible';
import { shaped } from './json-shape';
import { UsageError } from './usage-error';

const A_CARD = 'must be a card such as 9C or TH';

const Card = v.pipe(
  v.string(A_CARD),
  v.transform(inNotation),
  v.custom<Face>(isFace, ({ input }) => `${A_CARD}, not ${quote(String(input))}`),
);
const Cards = v.array(Card, 'must be a list of cards');
const Height = numberBetween(0, KING);

/** Reads a position in the notation of docs/rules.md. */
export function readPosition(variant: Variant, request: object): Position {
  const opening = { variant, piles: variant.deal(variant.deck) };
  const json = { ...(shaped(schemaLike(opening), request) as PositionJson), variant: variant.id };
  const position = positionFromJson(json);
  const problem = whyImpossible(position, opening);
  if (problem) throw new UsageError(problem);
  return position;
}

/** A game's positions have the keys and piles that its opening has. Keys for piles that it lacks are ignored. */
function schemaLike(opening: Position): v.GenericSchema {
  const { columns, foundations, stock, waste, reserve, cells, base } = positionToJson(opening);
  const heights = SUITS.map((suit) => [suit, heightsOf(opening.variant, suit, foundations[suit])]);
  const nothingUp = SUITS.map((suit) => [suit, Array.isArray(foundations[suit]) ? foundations[suit] : 0]);
  const Pile = v.optional(Cards, []);
  const entries: v.ObjectEntries = {
    columns: listOf(v.object({ down: Cards, up: Cards }, 'must have "down" and "up"'), columns.length, 'columns'),
    foundations: v.optional(
      v.object(Object.fromEntries(heights), 'must have "C", "S", "H" and "D"'),
      Object.fromEntries(nothingUp),
    ),
    ...(stock && { stock: Pile }),
    ...(waste && { waste: Pile }),
    ...(reserve && { reserve: Pile }),
    ...(cells && { cells: v.optional(listOf(v.nullable(Card), cells.length, 'cells')) }),
    ...(base && { base: numberBetween(ACE, KING) }),
  };
  return v.object(entries);
}

function heightsOf({ deck, joins }: Variant, suit: Suit, atOpening: number | number[]): v.GenericSchema {
  if (Array.isArray(atOpening)) {
    const highestFirst = v.transform((heights: number[]) => heights.sort((a, b) => b - a));
    return v.pipe(listOf(Height, atOpening.length, 'heights'), highestFirst);
  }
  if (!joins) return Height;
  const runs = deck.filter((card) => suitOf(card) === suit).length / KING;
  const counts = Array.from({ length: runs + 1 }, (_, run) => run * KING);
  return v.picklist(counts, `must count the cards of whole runs: ${counts.join(' or ')}`);
}

function numberBetween(least: number, most: number): v.GenericSchema<number> {
  const numbers = Array.from({ length: most - least + 1 }, (_, index) => least + index);
  return v.picklist(numbers, `must be a whole number from ${least} to ${most}`);
}

function listOf<T>(item: v.GenericSchema<unknown, T>, length: number, noun: string): v.GenericSchema<unknown, T[]> {
  return v.pipe(
    v.array(item, `must be a list of ${length} ${noun}`),
    v.length(length, ({ received }) => `must list ${length} ${noun}, not ${received}`),
  );
}
