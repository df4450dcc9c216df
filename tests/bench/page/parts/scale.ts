import { readFile } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import { chooseFile, database } from '../../../e2e/support/saved-games';
import { WINNING_LINE } from '../../../platform/winning-line';
import { kB, median, mediansInTurns, ms, ratioRows, sum } from '../figures';
import { load, settle } from '../lab';
import { watchDialogs } from '../probes';
import { veteranRecords } from '../profile';
import { trace } from '../trace';

const GAMES = 20_000;
/** Enough to fill the first page of Recent games. */
const FEW_GAMES = 100;
const MOVES = WINNING_LINE.slice(2, 7);
// With no animation, whose frames would cost the same in both and hide the difference.
const STILL = { reducedMotion: 'reduce' };

async function fill(player, records) {
  await player.page.addInitScript(watchDialogs);
  await load(player);
  // The line spells out its automatic moves.
  await player.set('Auto-move to foundations', 'Off');
  await player.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await player.page.goto(`${player.site.url}manifest.webmanifest`);
  await player.page.evaluate(() => localStorage.clear());
  await database(player.page, records);
}

async function timeMove(player, move) {
  const [from, to] = await player.endsOf(move);
  await player.lift(from, to);
  await settle(player, 0);
  const work = await trace(player, () => player.touch('touchEnd').then(() => settle(player, 300)));
  return sum(work.scriptTasks().map(({ script }) => script));
}

async function timeToShow(player, selector, ask) {
  await settle(player, 300);
  await player.page.evaluate((wanted) => window.awaitNew(wanted), selector);
  await ask();
  return player.page.evaluate('shown');
}

async function timeDialog(player, name, selector) {
  await player.press('Menu');
  return timeToShow(player, selector, () => player.press(name));
}

async function countPlayed(player) {
  await timeDialog(player, 'Statistics', '[data-stat]');
  const played = sum((await player.page.locator('[data-stat="played"]').allTextContents()).map(Number));
  await player.press('Close');
  return played;
}

/** Two profiles stay open, and are visited in turns. */
function sideBySide({ visit, slowDown, game }, counts, action) {
  const prepared = (count, then) =>
    visit(
      game,
      async (player) => {
        await fill(player, count > 0 ? veteranRecords(count) : {});
        await slowDown(player);
        return then(player);
      },
      STILL,
    );
  return prepared(counts[0], (first) => prepared(counts[1], (second) => action([first, second])));
}

async function timeStart(player) {
  const elapsed = await load(player);
  await settle(player, 500);
  await player.page.goto('about:blank');
  return { 'With 20,000 games: first frame': elapsed };
}

async function timeDialogs(player) {
  await load(player);
  await settle(player, 1000);
  const opening = await timeDialog(player, 'Recent games', '.games li');
  const narrow = (label, value) =>
    timeToShow(player, '.games li', () => player.page.getByLabel(label, { exact: true }).selectOption(value));
  const narrowing = Math.max(await narrow('Outcome', 'won'), await narrow('Game', 'spider'));
  await player.press('Close');
  const statistics = await timeDialog(player, 'Statistics', '[data-stat]');
  await player.page.goto('about:blank');
  return {
    'With 20,000 games: Recent games': opening,
    'With 20,000 games: Recent games, narrowed by outcome and game': narrowing,
    'With 20,000 games: Statistics': statistics,
  };
}

async function timeMoves(player) {
  await load(player);
  await settle(player, 1000);
  const times = [];
  for (const move of MOVES) times.push(await timeMove(player, move));
  await player.expectMoves(MOVES.length + 2);
  await player.page.goto('about:blank');
  return { 'With 20,000 games: a move and its save': median(times) };
}

async function exportFrom(player) {
  await player.press('Settings');
  const [download] = await Promise.all([player.page.waitForEvent('download'), player.press('Export backup')]);
  await player.press('Close');
  return readFile(await download.path());
}

/** Unslowed. What the fresh profile then exports must hold the same games. */
export async function* carry({ visit, game }) {
  const backup = await visit(
    game,
    async (player) => {
      await fill(player, veteranRecords(GAMES));
      await load(player);
      return exportFrom(player);
    },
    STILL,
  );
  const contents = (file) => JSON.parse(file).games.map(({ id, turns }) => `${id} ${turns}`);
  yield await visit(
    game,
    async (player) => {
      player.page.setDefaultTimeout(600_000);
      await player.page.addInitScript(watchDialogs);
      await load(player);
      await player.press('Settings');
      const began = performance.now();
      await chooseFile(player, backup);
      await player.dialog('Import backup').waitFor();
      await player.press('Import');
      await player.page.getByText('Backup imported').first().waitFor();
      const elapsed = performance.now() - began;
      const [sent, arrived] = [backup, await exportFrom(player)].map(contents);
      const played = await countPlayed(player);
      return {
        name: 'An export of 20,000 games, imported on a fresh profile',
        measured: `${arrived.length} games, ${played} counted; ${kB(backup.length)} in ${ms(elapsed)}`,
        target: 'all',
        isMet: arrived.length === GAMES && played === GAMES && isDeepStrictEqual(arrived, sent),
      };
    },
    STILL,
  );
}

export async function* scale(lab) {
  const rows = async (players, measure, rounds, goal) =>
    ratioRows(...(await mediansInTurns(players, rounds, measure)), goal);
  yield* await sideBySide(lab, [GAMES, 0], (players) =>
    rows(players, timeStart, lab.rounds, { baselineName: 'empty profile', limit: 1.1 }),
  );
  const few = { baselineName: `${FEW_GAMES} games`, limit: 2 };
  yield* await sideBySide(lab, [GAMES, FEW_GAMES], async (players) => [
    ...(await rows(players, timeDialogs, lab.rounds, few)),
    ...(await rows(players, timeMoves, 1, few)),
  ]);
}
