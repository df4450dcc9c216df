import type { Board } from '../engine/board';
import { ACE, type Face, KING, rankOf, SUITS, suitOf } from '../engine/card';
import { FOUNDATION } from '../engine/move';
import { type AnyPile, type PileId, pileById, pilesOfKind, RESERVE, STOCK, WASTE } from '../engine/pile';
import { boardFromJson, type PositionJson } from '../engine/position-json';
import type { Variant } from '../engine/variant';
import { faceWritten } from './cards';
import { CELLS, COLUMN, cardsIn, type Line, readLines } from './lines';
import { Refusal } from './problem';
import { columnsOfBareLines } from './rows';

/** Freecell Solver gives each cell so many characters. */
const CELL_WIDTH = 4;

/** Reads a board as `inspect` prints it, or as FreeCell's players write it. */
export function readText(variant: Variant, text: string): Board {
  const shape = variant.deal(variant.deck);
  const lines = readLines(text);
  if (lines.length === 0) throw new Refusal({ kind: 'no-cards' });
  const named = byLabel(lines, shape);
  const cells = pilesOfKind(shape, 'cell').map(({ id }) => id);
  const facesAt = (id: PileId): (Face | null)[] => facesOf(named.get(id));
  const base = variant.dealsBase ? baseIn(named.get(FOUNDATION)) : undefined;

  return boardFromJson(variant, {
    columns: columnsIn(lines, shape).map(splitColumn),
    foundations: heightsIn(named.get(FOUNDATION), variant, base),
    stock: facesAt(STOCK),
    waste: faceUp(named.get(WASTE), Number.POSITIVE_INFINITY),
    reserve: facesAt(RESERVE),
    cells: cellsIn(named.get(CELLS), cells.length) ?? cells.map((id) => faceUp(named.get(id), 1)[0] ?? null),
    base,
  });
}

function byLabel(lines: readonly Line[], shape: readonly AnyPile[]): Map<PileId, Line> {
  const named = new Map<PileId, Line>();
  for (const line of lines) {
    const { label: pile, number } = line;
    if (!pile || pile === COLUMN) continue;
    const exists = pile === FOUNDATION || pileById(shape, pile === CELLS ? 'A' : pile);
    if (!exists) throw new Refusal({ kind: 'no-such-pile', line: number, pile: pile === CELLS ? 'A' : pile });
    if (named.has(pile)) throw new Refusal({ kind: 'pile-twice', line: number, pile });
    named.set(pile, line);
  }
  return named;
}

function columnsIn(lines: readonly Line[], shape: readonly AnyPile[]): Line[] {
  const count = pilesOfKind(shape, 'column').length;
  const isColumn = ({ label = COLUMN }: Line): boolean => label === COLUMN || /^\d/.test(label);
  let columns = lines.filter(isColumn);
  if (columns.every(({ label }) => !label)) {
    const isDeal = lines.every((line) => isColumn(line) || cardsIn(line).length === 0);
    columns = columnsOfBareLines(columns, count, pilesOfKind(shape, 'cell').length > 0, isDeal);
  } else if (columns.every(({ label }) => Number(label))) {
    columns.sort((a, b) => Number(a.label) - Number(b.label));
  }
  if (columns.length !== count) throw new Refusal({ kind: 'column-count', given: columns.length, columns: count });
  return columns;
}

function facesOf(line: Line | undefined): (Face | null)[] {
  return line ? cardsIn(line).map(({ face }) => face ?? null) : [];
}

function splitColumn(line: Line): PositionJson['columns'][number] {
  const cards = cardsIn(line);
  const down = cards.filter(({ isFaceDown }) => isFaceDown).length;
  return { down: facesOf(line).slice(0, down), up: faceUp({ ...line, places: cards.slice(down) }, cards.length) };
}

function faceUp(line: Line | undefined, most: number): Face[] {
  if (!line) return [];
  const cards = cardsIn(line);
  if (cards.some(({ isFaceDown }) => isFaceDown)) throw new Refusal({ kind: 'misplaced-face-down', line: line.number });
  if (cards.length > most) throw new Refusal({ kind: 'too-many-cards', line: line.number });
  return facesOf(line) as Face[];
}

/** An empty cell is a dash, or only a blank as wide as a card. */
function cellsIn(line: Line | undefined, count: number): (Face | null)[] | undefined {
  if (!line) return undefined;
  const cards = faceUp(line, count);
  const { places } = line;
  if (places.length > cards.length) {
    const marked = places.slice(0, count).map(({ face }) => face ?? null);
    return marked.filter(Boolean).length === cards.length ? marked : cards;
  }
  const spots = places.map(({ end }) => Math.round(end / CELL_WIDTH) - 1);
  if (new Set(spots).size < spots.length || spots.some((spot) => spot < 0 || spot >= count)) return cards;
  return Array.from({ length: count }, (_, cell) => cards[spots.indexOf(cell)] ?? null);
}

function baseIn(line: Line | undefined): number {
  const card = faceWritten(`${line?.base}C`);
  if (!card) throw new Refusal({ kind: 'base-unnamed' });
  return rankOf(card);
}

function heightsIn(line: Line | undefined, { deck, joins }: Variant, base = ACE): PositionJson['foundations'] {
  const tops = faceUp(line, deck.length / KING);
  const entries = SUITS.map((suit) => {
    const heights = tops.filter((top) => suitOf(top) === suit).map((top) => ((rankOf(top) - base + KING) % KING) + 1);
    const most = deck.filter((card) => suitOf(card) === suit).length / KING;
    if (line && heights.length > most) throw new Refusal({ kind: 'too-many-cards', line: line.number });
    heights.sort((a, b) => b - a);
    return [suit, joins || most > 1 ? heights : (heights[0] ?? 0)];
  });
  return Object.fromEntries(entries);
}
