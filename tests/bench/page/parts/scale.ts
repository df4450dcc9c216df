import { VERSION } from '../../../../src/platform/storage/formats';
import { plant } from '../../../e2e/support/saved-games';
import { WINNING_LINE } from '../../../platform/winning-line';
import { compare, median, sum } from '../figures';
import { load, settle } from '../lab';
import { watchStatistics } from '../probes';
import { veteranRecords } from '../profile';
import { trace } from '../trace';

const VETERAN = { games: 20_000, moves: 5000 };
const MOVES = WINNING_LINE.slice(2, 7);
/** The line spells out its automatic moves. */
const SETTINGS = { version: VERSION, settings: { autoMove: 'off' } };

async function timeMove(player, move) {
  const [from, to] = await player.endsOf(move);
  await player.lift(from, to);
  await settle(player, 0);
  const work = await trace(player, () => player.touch('touchEnd').then(() => settle(player, 300)));
  return sum(work.scriptTasks().map(({ script }) => script));
}

export function scale({ visit, slowDown, game, rounds }) {
  const measure = async (player, records) => {
    const { page } = player;
    await page.addInitScript(watchStatistics);
    await plant(player, { ...records, settings: SETTINGS });
    await slowDown(player);
    const starting = await trace(player, () => load(player, '?seed=4'));
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));

    // Both games come to the same position, and then play the same moves.
    if (!records.current) for (const move of WINNING_LINE.slice(0, 2)) await player.drag(move);
    const moves = [];
    for (const move of MOVES) moves.push(await timeMove(player, move));
    await player.expectMoves(MOVES.length + (records.current?.cursor ?? 2));

    await player.press('Menu');
    await settle(player, 300);
    const entry = await player.pointOf(player.dialog('Menu').getByRole('button', { name: 'Statistics' }));
    const opening = await trace(player, () => player.tapAt(entry).then(() => page.evaluate('statisticsShown')));
    const played = sum((await page.locator('[data-stat="played"]').allTextContents()).map(Number));
    if (played !== (records.current ? VETERAN.games : 1)) throw new Error(`Statistics counts ${played} games.`);
    return {
      'With 20,000 games and 5,000 moves: start-up': starting.between(undefined, 'first-frame'),
      'With 20,000 games and 5,000 moves: a move and its save': median(moves),
      'With 20,000 games and 5,000 moves: Statistics': opening.between('click', 'statistics'),
    };
  };
  const plan = { subject: veteranRecords(VETERAN), baseline: {}, baselineName: 'empty profile', rounds, limit: 2 };
  // With no animation, whose frames would cost the same in both and hide the difference.
  return compare(plan, (records) => visit(game, (player) => measure(player, records), { reducedMotion: 'reduce' }));
}
