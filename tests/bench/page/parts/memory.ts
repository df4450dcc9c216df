import { startGame } from '../../../e2e/support/saved-games';
import { WINNING_LINE } from '../../../platform/winning-line';
import { kB } from '../figures';
import { PHONE, settle } from '../lab';
import { countTextures } from '../probes';

const LINE = WINNING_LINE.slice(0, 40);
/** Compiled code, caches and sheets of pictures grow at first, so "flat" is judged on the second half of each stint. */
const FLAT = 0.03;

/** Plays the line by mouse and takes it back. No event waits for a frame, and the aim is taken only once. */
function mover(player) {
  const aims = [];
  const mouse = (type, point) =>
    player.cdp.send('Input.dispatchMouseEvent', { type, ...point, button: 'left', clickCount: 1 });
  return async (count) => {
    const index = count % LINE.length;
    aims[index] ??= await player.endsOf(LINE[index]);
    await Promise.all([mouse('mousePressed', aims[index][0]), mouse('mouseReleased', aims[index][1])]);
    if (index < LINE.length - 1) return;
    await player.expectMoves(LINE.length);
    await player.press('Restart this deal');
    await player.expectMoves(0);
  };
}

async function resize(player, count) {
  const { width, height } = PHONE.viewport;
  await player.page.setViewportSize({ width: width + 8 * ((count + 1) % 25), height });
  // Long enough for the deck to be painted again.
  await settle(player, 300);
}

async function dealAgain({ page }) {
  const seed = page.locator('.seed');
  const before = await seed.textContent();
  await page.keyboard.press('n');
  if ((await seed.textContent()) === before) throw new Error('The N key dealt no new game.');
}

async function weigh(player) {
  await settle(player, 300);
  await player.cdp.send('HeapProfiler.collectGarbage');
  const { usedSize } = await player.cdp.send('Runtime.getHeapUsage');
  return { heap: usedSize, textures: await player.page.evaluate('textures.size') };
}

function rowsOf(stint, [before, half, after]) {
  const series = (figureOf) => [before, half, after].map(figureOf).join(' → ');
  return [
    {
      name: `Heap over ${stint}: start, half, end`,
      measured: series(({ heap }) => kB(heap)),
      target: `≤ +${100 * FLAT}% from half`,
      isMet: after.heap <= half.heap * (1 + FLAT),
    },
    {
      name: `Textures over ${stint}`,
      measured: series(({ textures }) => textures),
      target: 'flat from half',
      isMet: after.textures <= half.textures,
    },
  ];
}

export function memory({ visit, game }) {
  const measure = async (player) => {
    await player.page.addInitScript(countTextures);
    await startGame(player, 0);
    const stints = [
      ['moves', 2000, mover(player)],
      ['new games', 200, () => dealAgain(player)],
      ['resizes', 50, (count) => resize(player, count)],
    ];
    const rows = [];
    for (const [name, total, step] of stints) {
      const weights = [await weigh(player)];
      for (let count = 0; count < total; count++) {
        await step(count);
        if ((count + 1) % (total / 2) === 0) weights.push(await weigh(player));
      }
      rows.push(...rowsOf(`${total.toLocaleString('en')} ${name}`, weights));
    }
    return rows;
  };
  // Fewer pixels, since WebGL in software would take minutes over these frames.
  return visit(game, measure, { deviceScaleFactor: 1 });
}
