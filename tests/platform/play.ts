import { formatMoves, parseMove, splitMoves } from '../../src/engine/notation';
import { lineOf, newGame, positionOf } from '../../src/game/game';
import { figuresByVariant } from '../../src/game/records/statistics';
import { unwrap } from '../fixtures/load';
import { inTime, openTab } from './browser';
import { WINNING_LINE } from './winning-line';

export const DEAL = '?seed=4&variant=yukon';

/** A tab on deal 4 of Yukon, where nothing moves by itself. */
export async function openDeal() {
  const tab = await openTab(DEAL);
  tab.dispatch({ type: 'settings', changes: { autoMove: 'off' } });
  return tab;
}

export function play(tab, moves) {
  for (const text of splitMoves(moves)) {
    const { cursor } = tab.game;
    tab.dispatch({ type: 'move', move: unwrap(parseMove(positionOf(tab.game), text)) });
    if (tab.game.cursor === cursor) throw new Error(`${text} was refused.`);
  }
}

/** The next `count` moves of the winning line. */
export function playOn(tab, count) {
  play(tab, WINNING_LINE.slice(tab.game.cursor, tab.game.cursor + count).join('.'));
}

export function win(tab) {
  playOn(tab, Infinity);
}

export function deal(tab, seed, variant = 'yukon') {
  tab.dispatch({ type: 'open', game: newGame({ variant, seed }) });
}

export function lineIn(game) {
  return formatMoves(lineOf(game));
}

/** Games played and won, over all variants. */
export async function tally(tab) {
  const figures = figuresByVariant(await inTime(tab.saves.results()), tab.game.id).map(([, each]) => each);
  const sum = (name) => figures.reduce((total, each) => total + each[name], 0);
  return { played: sum('played'), won: sum('won') };
}

export async function recentLines(tab) {
  const games = await Promise.all((await tab.saves.recentGames()).map(({ id }) => tab.saves.loadGame(id)));
  return games.map(lineIn);
}

export function fileOf(content) {
  return new Blob([content]);
}
