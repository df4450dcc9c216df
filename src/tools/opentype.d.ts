// The package has no types. These are the parts that the generators use.
declare module 'opentype.js' {
  export interface Command {
    type: string;
    x?: number;
    y?: number;
    x1?: number;
    y1?: number;
  }
  class Path {
    commands: Command[];
    moveTo(x: number, y: number): void;
    lineTo(x: number, y: number): void;
    close(): void;
    getBoundingBox(): { x1: number; x2: number };
  }
  class Glyph {
    constructor(options: { name: string; unicode?: number; advanceWidth: number; path: Path });
    getPath(x: number, y: number, size: number): Path;
  }
  class Font {
    constructor(options: object);
    unitsPerEm: number;
    tables: { os2: { sCapHeight: number } };
    charToGlyph(letter: string): Glyph;
    toArrayBuffer(): ArrayBuffer;
  }
  const opentype: { Path: typeof Path; Glyph: typeof Glyph; Font: typeof Font; parse(font: ArrayBuffer): Font };
  export default opentype;
}
