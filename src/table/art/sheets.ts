/** In device pixels. */
export interface SheetCell {
  sheet: number;
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Sheet {
  width: number;
  height: number;
  frames: SheetCell[];
}

/** The largest canvas and texture that every phone allows. */
const LARGEST = 4096;

/** Shares `count` frames of one size among as few sheets as will hold them, each no larger than it need be. */
export function planSheets(count: number, width: number, height: number): Sheet[] {
  const capacity = Math.floor(LARGEST / width) * Math.floor(LARGEST / height);
  if (!(capacity >= 1)) throw new RangeError(`A card of ${width} × ${height} pixels does not fit on a sheet.`);
  return Array.from({ length: Math.ceil(count / capacity) }, (_, sheet) => {
    const length = Math.min(capacity, count - sheet * capacity);
    const rows = Math.ceil(length / Math.floor(LARGEST / width));
    const columns = Math.ceil(length / rows);
    const frames = Array.from({ length }, (_, at) => {
      return { sheet, x: (at % columns) * width, y: Math.floor(at / columns) * height, width, height };
    });
    return { width: columns * width, height: rows * height, frames };
  });
}
