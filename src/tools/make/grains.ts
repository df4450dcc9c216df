// Writes assets/grain-*.webp, the tiles that give the table its texture. Needs `cwebp` on PATH.
// They are grey about a mean of one half, and are overlaid on the table's colour, so each serves in both themes.
import { execFileSync } from 'node:child_process';
import { photograph } from '../chromium';

/** Noise that tiles, made grey, with its contrast scaled by `strength`. */
function noise(frequency: string, octaves: number, seed: number, strength: number): string {
  const channel = `${strength} 0 0 0 ${(1 - strength) / 2} `;
  return `<feTurbulence type="fractalNoise" baseFrequency="${frequency}" numOctaves="${octaves}" seed="${seed}" stitchTiles="stitch"/>
    <feColorMatrix values="${channel.repeat(3)} 0 0 0 0 1"/>`;
}

function layer(id: string, filter: string, y: number, height: number, opacity = 1): string {
  return `<filter id="${id}" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">${filter}</filter>
    <rect y="${y}" width="100%" height="${height}" filter="url(#${id})" opacity="${opacity}"/>`;
}

/** The contour lines of slow noise look like the rings of a sawn tree. */
const RINGS = `<feComponentTransfer>${[...'RGB']
  .map((channel) => `<feFunc${channel} type="table" tableValues="${'.58 .55 .5 .36 '.repeat(22)}"/>`)
  .join('')}</feComponentTransfer>`;
const PLANK = 256;

function plank(index: number): string {
  const y = index * PLANK;
  return `${layer(`rings${index}`, noise('0.0007 0.006', 2, 3 + index * 7, 1) + RINGS, y, PLANK)}
    ${layer(`tone${index}`, noise('0.0014 0.02', 3, 20 + index, 0.7), y, PLANK, 0.35)}
    ${layer(`pores${index}`, noise('0.012 0.5', 2, index, 0.8), y, PLANK, 0.3)}
    <rect y="${y}" width="100%" height="2" opacity=".4"/><rect y="${y + 2}" width="100%" height="1" fill="#fff" opacity=".14"/>`;
}

const TILES = [
  { name: 'felt', width: 256, height: 256, svg: layer('nap', noise('0.55', 3, 1, 0.3), 0, 256) },
  { name: 'wood', width: 1536, height: 4 * PLANK, svg: [0, 1, 2, 3].map(plank).join('') },
];

for (const { name, width, height, svg } of TILES) {
  const input = await photograph(`<svg>${svg}</svg>`, width, height);
  execFileSync('cwebp', ['-quiet', '-q', '60', '-m', '6', '-noalpha', '-o', `assets/grain-${name}.webp`, '--', '-'], {
    input,
  });
}
