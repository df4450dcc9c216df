// Writes assets/courts-*.webp from Adrian Kennard's court cards. Needs `cwebp` on PATH.
// A sheet has a column for each suit and a row for each rank. It holds top halves only, which are the portraits.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { photograph } from '../chromium';

const SOURCE = 'node_modules/@letele/playing-cards/dist/index.esm.js';
const SHEETS = [
  { name: 'small', width: 160, height: 128, quality: 45 },
  { name: 'large', width: 304, height: 240, quality: 40 },
];
const ROBES: Record<string, string> = { C: '#23695f', S: '#2a4a8c', H: '#2f5f9e', D: '#27607f' };
const LINE = '#232a44';
/** Hair and embroidery, lighter so that they do not turn to soot on a small card. */
const FINE_LINE = '#6a6f86';

interface Element {
  readonly tag: string;
  readonly props: Record<string, string | number> | null;
  readonly children: readonly Element[];
}

/** The package holds React components. With this stand-in for React they give plain trees. */
async function loadCards(): Promise<(name: string) => Element> {
  const standIn = `const _extends = Object.assign;
    const React = { createElement: (tag, props, ...children) => ({ tag, props, children: children.filter(Boolean) }) };`;
  const source = standIn + readFileSync(SOURCE, 'utf8').replace(/^import .*$/gm, '');
  const components = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  return (name) => components[name]({});
}

function markup({ tag, props, children }: Element, suit: string): string {
  const fills: Record<string, string | undefined> = { '#44F': ROBES[suit], '#FC4': '#edbd54', red: '#c62b39' };
  const line = Number(props?.strokeWidth) <= 3 ? FINE_LINE : LINE;
  const attributes = Object.entries(props ?? {}).map(([key, value]) => {
    const name = key.replace('xlinkHref', 'href').replace(/^(stroke|fill)([A-Z])/, '$1-$2');
    const recoloured = key === 'stroke' && value === '#44F' ? line : fills[value];
    return `${name}="${recoloured ?? value}"`;
  });
  return `<${tag} ${attributes.join(' ')}>${children.map((child) => markup(child, suit)).join('')}</${tag}>`;
}

/** The figure alone: no paper, frame, index or corner pip. */
function figure(card: Element, suit: string): string {
  const layers = card.children.filter(({ tag, props }) => tag === 'defs' || props?.width === 164.8);
  return layers.map((layer) => markup(layer, suit)).join('');
}

const cardNamed = await loadCards();
for (const { name, width, height, quality } of SHEETS) {
  const cells = Object.keys(ROBES).flatMap((suit, column) =>
    ['j', 'q', 'k'].map(
      (rank, row) => `<svg x="${column * width}" y="${row * height}" width="${width}" height="${height}" fill="#1b1e2b"
        viewBox="-82.4 -130.4 164.8 130.4" preserveAspectRatio="none">${figure(cardNamed(suit + rank), suit)}</svg>`,
    ),
  );
  const input = await photograph(`<svg style="background: white">${cells.join('')}</svg>`, 4 * width, 3 * height);
  const options = ['-quiet', '-q', `${quality}`, '-m', '6', '-sharp_yuv', '-noalpha'];
  execFileSync('cwebp', [...options, '-o', `assets/courts-${name}.webp`, '--', '-'], { input });
}
