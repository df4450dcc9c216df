import type { Point, Size } from '../layout/box';

export interface Placement extends Point {
  /** Counted from 0, in the order in which the sheets were begun. */
  readonly sheet: number;
}

interface Row {
  readonly sheet: number;
  readonly y: number;
  readonly height: number;
  filled: number;
}

/** A picture does not go in a row so tall that it would fill less than this share of its height. */
const LEAST_FILL = 0.7;

/** Finds room for pictures as they come, in rows, on as many sheets of one size as it takes. */
export class SheetPacker {
  private readonly rows: Row[] = [];

  constructor(readonly size: Size) {}

  place({ width, height }: Size): Placement {
    const fits = (row: Row): boolean =>
      height <= row.height && height >= row.height * LEAST_FILL && row.filled + width <= this.size.width;
    const row = this.rows.find(fits) ?? this.addRow(height);
    row.filled += width;
    return { sheet: row.sheet, x: row.filled - width, y: row.y };
  }

  private addRow(height: number): Row {
    const last = this.rows.at(-1) ?? { sheet: 0, y: 0, height: 0 };
    const y = last.y + last.height;
    const start = y + height <= this.size.height ? { sheet: last.sheet, y } : { sheet: last.sheet + 1, y: 0 };
    const row = { ...start, height, filled: 0 };
    this.rows.push(row);
    return row;
  }
}
