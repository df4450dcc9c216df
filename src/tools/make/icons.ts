// Writes public/icons: the Ace of spades under the northern lights. Needs `pngquant` on PATH.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { photograph } from '../chromium';

const { S: SPADE, H: HEART } = JSON.parse(readFileSync('assets/pips.json', 'utf8'));
const STAR = 'M0-27L5-5L23 0L5 5L0 21L-5 5L-23 0L-5-5Z';
const CARD = 'x="-100" y="-140" width="200" height="280" rx="20"';

// Bands of flat colour, since gradients make far larger files.
const AURORA = ['#183a72', '#175583', '#17798f', '#1ea39a', '#43d3a6', '#9af5c6', '#1c8590'].map(
  (colour, band) =>
    `<path fill="${colour}" d="M0 ${110 + band * 34}C150 ${-20 + band * 46} 300 ${190 + band * 26} 512 ${10 + band * 40}V512H0Z"/>`,
);

const LANDSCAPE = `<path fill="#172758" d="M0 0H512V512H0Z"/>${AURORA.join('')}
<path fill="#1a4672" d="M0 390L62 322L150 410L256 350L370 400L452 308L512 376V512H0Z"/>
<path fill="#d3f1ef" d="M62 322L30 357L52 350L60 372L72 350L92 352ZM452 308L420 344L442 338L452 362L462 338L482 342Z"/>
<path fill="#0c1d3d" d="M0 440Q130 410 256 446T512 430V512H0Z"/>`;

const CARDS = `<g transform="translate(-54 2)rotate(-15)"><rect ${CARD} fill="#06122b" opacity=".3" transform="translate(0 9)"/>
<rect ${CARD} fill="#f1ebdd"/><path fill="#c0172b" transform="translate(-55 -88)scale(.58)" d="${HEART}"/></g>
<g transform="translate(42 6)rotate(8)"><rect ${CARD} fill="#06122b" opacity=".2" transform="translate(-6 8)"/>
<rect ${CARD} fill="#fffdf8"/><g transform="scale(1.7)"><path fill="#191c26" d="${SPADE}"/><path fill="#edbd54" d="${STAR}"/></g></g>`;

function icon({ corner, scale }: { corner: number; scale: number }): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">
<clipPath id="tile"><rect width="512" height="512" rx="${corner}"/></clipPath>
<g clip-path="url(#tile)">${LANDSCAPE}<g transform="translate(262 256)scale(${scale})">${CARDS}</g></g></svg>\n`;
}

// Android and iOS cut their own corners, and Android may keep only a circle of 80%.
const PICTURES = [
  { name: 'icon-192', size: 192, corner: 112, scale: 1.08 },
  { name: 'icon-512', size: 512, corner: 112, scale: 1.08 },
  { name: 'maskable-512', size: 512, corner: 0, scale: 0.92 },
  { name: 'apple-touch-icon', size: 180, corner: 0, scale: 1.08 },
];

for (const { name, size, ...shape } of PICTURES) {
  const input = await photograph(icon(shape), size, size);
  writeFileSync(
    `public/icons/${name}.png`,
    execFileSync('pngquant', ['--nofs', '--speed=1', '--strip', '-'], { input }),
  );
}
writeFileSync('public/icons/favicon.svg', icon({ corner: 96, scale: 1.3 }));
