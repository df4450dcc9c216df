// Writes assets/suits.otf: the four pips as a font. Left to a phone's own fonts, ♠ and ♥ may turn into emoji.
import { readFileSync, writeFileSync } from 'node:fs';
import opentype from 'opentype.js';
import { launchChromium } from '../chromium';

const PIPS = JSON.parse(readFileSync('assets/pips.json', 'utf8'));
const CHARACTERS = { S: '♠', C: '♣', H: '♥', D: '♦' };
const POINTS = 120;
// A pip is 100 tall and centred on the origin. In the font it is as tall as a capital.
const SCALE = 7.2;
const ADVANCE = 800;

/** A font has no arcs, so the browser measures points along each outline. */
function pointsAlong({ data, count }: { data: string; count: number }): [number, number][] {
  const path = document.createElementNS('http://www.w3.org/2000/svg', 'path');
  path.setAttribute('d', data);
  return Array.from({ length: count }, (_, index) => {
    const { x, y } = path.getPointAtLength((index / count) * path.getTotalLength());
    return [x, y];
  });
}

const browser = await launchChromium();
const page = await browser.newPage();
const glyphs = [new opentype.Glyph({ name: '.notdef', advanceWidth: ADVANCE, path: new opentype.Path() })];
for (const [suit, character] of Object.entries(CHARACTERS)) {
  const path = new opentype.Path();
  for (const [index, [x, y]] of (await page.evaluate(pointsAlong, { data: PIPS[suit], count: POINTS })).entries()) {
    path[index === 0 ? 'moveTo' : 'lineTo'](Math.round(ADVANCE / 2 + x * SCALE), Math.round(350 - y * SCALE));
  }
  path.close();
  glyphs.push(new opentype.Glyph({ name: suit, unicode: character.codePointAt(0), advanceWidth: ADVANCE, path }));
}
await browser.close();

const metrics = { unitsPerEm: 1000, ascender: 800, descender: -200 };
const font = new opentype.Font({ familyName: 'Suits', styleName: 'Regular', ...metrics, glyphs });
writeFileSync('assets/suits.otf', Buffer.from(font.toArrayBuffer()));
