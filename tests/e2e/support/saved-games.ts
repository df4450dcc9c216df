import { reached } from '../../fixtures/load';
import { useDatabase } from '../../platform/database';
import { WINNING_LINE } from '../../platform/winning-line';
import { Player } from './player';
import { expect } from './test';

export const DEAL = { variant: 'yukon', seed: '4' };

/** After this many moves of the winning line, Auto-finish is on offer. */
export const MOVES_TO_FINISH = 45;
export const NEARLY_WON = { ...DEAL, moves: WINNING_LINE.slice(0, MOVES_TO_FINISH) };

export function positionAfter(count) {
  return reached({ ...DEAL, moves: WINNING_LINE.slice(0, count) });
}

export async function expectGameAt(player, count) {
  await player.expectMoves(count);
  await player.expectPosition(positionAfter(count));
}

/** Drags the winning line's moves `from` up to `to`. Auto-move must be off. A tab behind another is slow. */
export async function playLine(player, from, to) {
  await player.page.bringToFront();
  for (const move of WINNING_LINE.slice(from, to)) await player.drag(move);
  await player.expectMoves(to);
}

/** Opens the deal with auto-move off, and plays the first moves of its winning line. */
export async function startGame(player, count) {
  await player.open(DEAL);
  await player.set('Auto-move to foundations', 'Off');
  await playLine(player, 0, count);
}

export async function openSecondTab({ page, site }, link = '') {
  const player = new Player(await page.context().newPage(), site);
  await player.open(link);
  return player;
}

export async function expectYukonTally(player, played, won) {
  await player.page.bringToFront();
  await player.press('Statistics');
  const figure = (name) => player.page.locator(`[data-variant="yukon"] [data-stat="${name}"]`);
  await expect(figure('played')).toHaveText(String(played));
  await expect(figure('won')).toHaveText(String(won));
  await player.press('Close');
}

export async function expectRecentGames(player, count) {
  await player.page.bringToFront();
  await player.press('Recent games');
  await expect(player.dialog('Recent games').getByRole('listitem')).toHaveCount(count);
  await player.press('Close');
}

/** Writes `records` to the game's database, and gives back all that it then holds. */
export function database(page, records = {}) {
  return page.evaluate(useDatabase, Object.entries(records));
}

/** Leaves records for the game to find, from a page of its origin where it is not running. */
export async function plant({ page, site }, records) {
  await page.goto(`${site.url}manifest.webmanifest`);
  await database(page, records);
}

/** Settings must be open. */
export async function chooseFile(player, content) {
  const [chooser] = await Promise.all([player.page.waitForEvent('filechooser'), player.press('Import backup')]);
  await chooser.setFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(content) });
}

export const notSaving = (page) => page.getByRole('alert').filter({ hasText: 'Not saving' });

export function expectStoredAt(page, count) {
  return expect.poll(async () => (await database(page)).current?.cursor).toBe(count);
}
