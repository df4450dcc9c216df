// Writes assets/ranks.json: the thirteen rank labels as outlines, so that cards wait for no font.
import { readFileSync, writeFileSync } from 'node:fs';
import opentype, { type Command } from 'opentype.js';

const FONT = 'node_modules/@fontsource/barlow-semi-condensed/files/barlow-semi-condensed-latin-700-normal.woff';
const LABELS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
const CAP_HEIGHT = 100;
// The font's Q has its tail below the line, where the next card would hide it. Ours is an O with this across it.
const TAIL = { path: 'M27 67L40 56L80 96L67 108Z', width: 80 };

const font = opentype.parse(new Uint8Array(readFileSync(FONT)).buffer);
const size = (CAP_HEIGHT * font.unitsPerEm) / font.tables.os2.sCapHeight;

/** The ink starts at x = 0, and a capital runs from y = 0 to y = 100. */
function outline(label: string): { width: number; path: string } {
  if (label === 'Q') return { width: TAIL.width, path: outline('O').path + TAIL.path };
  const commands: Command[] = [];
  let left = 0;
  let width = 0;
  for (const glyph of [...label].map((letter) => font.charToGlyph(letter))) {
    const { x1, x2 } = glyph.getPath(0, 0, size).getBoundingBox();
    commands.push(...glyph.getPath(left - x1, CAP_HEIGHT, size).commands);
    width = left + x2 - x1;
    left = width + CAP_HEIGHT * 0.08;
  }
  const steps = commands.map(({ type, x1, y1, x, y }) => {
    const points = [x1, y1, x, y].filter((value) => value !== undefined);
    return { type, points: points.map(Math.round) };
  });
  // Rounding collapses the font's tiny corner curves, and these need not be stored.
  const ends = steps.map(({ points }) => `${points.slice(-2)}`);
  const path = steps
    .filter(({ type }, at) => type === 'M' || ends[at] !== ends[at - 1])
    .map(({ type, points }) => type + points.join(' '));
  return { width: Math.round(width), path: path.join('') };
}

writeFileSync('assets/ranks.json', `${JSON.stringify(LABELS.map(outline), null, 2)}\n`);
