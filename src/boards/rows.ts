import { cardsIn, type Line, type Place } from './lines';
import { Refusal } from './problem';

/**
 * Lines with no labels are the columns; or, where every card is dealt face up in rows, the rows as they lie on the
 * table. `isDeal` says that no card has left the columns, so that only the last row can be short.
 */
export function columnsOfBareLines(all: readonly Line[], count: number, mayBeRows: boolean, isDeal: boolean): Line[] {
  const isDrawn = (line: Line): boolean => cardsIn(line).length === 0 && line.places.length > 1;
  // Freecell Solver draws a dash above each column.
  const ruler = all.find((line) => isDrawn(line) && !line.hasFields && line.places.length === count);
  const lines = all.filter((line) => !isDrawn(line));
  const head = ruler ?? lines[0];
  const sizes = lines.map((line) => cardsIn(line).length);
  const hasGaps = lines.some(hasGap);
  const startsLikeRow = head?.places.length === count && sizes.every((size) => size <= count);

  if (mayBeRows && head && startsLikeRow && (ruler || hasGaps || lines.length !== count)) {
    // Once spaces have been squeezed, nothing tells which columns a short row skips.
    const keepsPlaces = hasGaps || (ruler && pitchOf(ruler) > 3) || lines.every(({ hasFields }) => hasFields);
    if (!isDeal && !keepsPlaces) throw new Refusal({ kind: 'ragged-rows' });
    return transposed(lines, head);
  }
  if (mayBeRows && startsLikeRow && sizes.every((size, at) => at === 0 || size <= (sizes[at - 1] as number))) {
    throw new Refusal({ kind: 'rows-or-columns' });
  }
  return lines.length < count ? withBlankLines(lines, count) : lines;
}

function pitchOf({ places: [first, second] }: Line): number {
  return (second?.end ?? 0) - (first?.end ?? 0);
}

/** Whether a card comes after an empty place. */
function hasGap(line: Line): boolean {
  return line.places.some(({ face, end }, at, all) => {
    const before = all[at - 1];
    return face !== undefined && before && (before.face === undefined || end - before.end > 5) && !isEven(line);
  });
}

/** Widely spaced cards are no gaps, as long as they are evenly spaced. */
function isEven(line: Line): boolean {
  const { places } = line;
  const steps = places.slice(1).map(({ end }, at) => end - (places[at] as Place).end);
  return places.length > 2 && cardsIn(line).length === places.length && Math.max(...steps) - Math.min(...steps) < 3;
}

function transposed(rows: readonly Line[], head: Line): Line[] {
  const columns = head.places.map((): Place[] => []);
  const nearest = ({ end }: Place): number => {
    const distances = head.places.map((place) => Math.abs(place.end - end));
    return distances.indexOf(Math.min(...distances));
  };
  for (const [depth, row] of rows.entries()) {
    const aligned = row.places.map(nearest);
    const isAligned = !row.hasFields && row.places.length < columns.length && new Set(aligned).size === aligned.length;
    for (const [at, place] of row.places.entries()) {
      if (place.face === undefined) continue;
      const column = columns[isAligned ? (aligned[at] as number) : at];
      if (!column) throw new Refusal({ kind: 'long-row', line: row.number });
      if (column.length < depth) throw new Refusal({ kind: 'short-row', line: (rows[column.length] as Line).number });
      column.push(place);
    }
  }
  return columns.map((places) => ({ ...head, places }));
}

/** Blank lines between the others stand for empty columns, if that makes the number right. */
function withBlankLines(lines: readonly Line[], count: number): Line[] {
  const [first, last] = [lines[0], lines.at(-1)];
  if (!first || !last || last.number - first.number + 1 !== count) return [...lines];
  return Array.from(
    { length: count },
    (_, at) => lines.find(({ number }) => number === first.number + at) ?? { ...first, places: [] },
  );
}
