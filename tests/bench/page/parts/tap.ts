import { WINNING_LINE } from '../../../platform/winning-line';
import { load, settle } from '../lab';
import { watchTaps } from '../probes';

const TAPS = 10;
const IDLE_MS = 3000;

export function tap({ visit, slowDown, game }) {
  return visit(game, async (player) => {
    const { page } = player;
    await page.addInitScript(watchTaps);
    await load(player, '?seed=4');
    await settle(player);
    await slowDown(player);

    // Each is a card that moves, or one that shakes for want of a place.
    let shown = 0;
    for (const move of WINNING_LINE.slice(0, TAPS)) {
      const card = player.card(move.slice(0, 2)).or(page.locator('[data-card]').last());
      await player.tapAt(await player.pointOf(card.first()));
      if (await page.evaluate('tapShown')) shown++;
      await settle(player, 300);
    }

    const reading = () =>
      page.evaluate(() => [window.framesRequested, document.querySelector('[data-time]').textContent]);
    const [framesBefore, clockBefore] = await reading();
    await page.waitForTimeout(IDLE_MS);
    const [framesAfter, clockAfter] = await reading();
    if (clockAfter === clockBefore) throw new Error('The clock should have run while the page was idle.');
    const frames = framesAfter - framesBefore;
    return [
      { name: 'Taps shown by the next frame', measured: `${shown} of ${TAPS}`, target: 'all', isMet: shown === TAPS },
      { name: 'Animation frames in 3 s idle, clock running', measured: frames, target: '0', isMet: frames === 0 },
    ];
  });
}
