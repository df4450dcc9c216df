import { VERSION } from '../../../src/platform/storage/formats';
import { GAMES_KEPT } from '../../../src/platform/storage/game-store';
import { bucketKeyOf } from '../../../src/platform/storage/result-store';
import { VARIANT_IDS } from '../../../src/variants';
import { WINNING_LINE } from '../../platform/winning-line';

const HOUR_MS = 3_600_000;

export function gameRecord({ id, playedAt }, moves) {
  const progress = { turns: moves.join(' '), cursor: moves.length, elapsedMs: 1000 * moves.length, playedAt };
  const stamp = { savedAt: playedAt, edits: { sitting1: moves.length }, sitting: 'sitting1' };
  const flags = { fromLink: false, helped: false, timing: 'fair' };
  return { version: VERSION, id, variant: 'yukon', seed: '4', ...progress, ...flags, ...stamp };
}

/** Every variant in turn. A third are won, and the solver has seen none of the rest. */
export function resultsOf(count) {
  return Array.from({ length: count }, (_, index) => {
    const playedAt = Date.now() - (count - index) * HOUR_MS;
    const win = index % 3 === 0 && { timeMs: 200_000 + index, moves: 90 + (index % 40), helped: false, timed: true };
    const deal = { variant: VARIANT_IDS[index % VARIANT_IDS.length], seed: String(100_000_000 + index) };
    return {
      id: `${playedAt.toString(36)}-${String(index).padStart(12, '0')}`,
      ...deal,
      playedAt,
      ...(win && { win }),
    };
  });
}

/** The database of a player with `games` games behind them, and deal 4 on the table after an even number of `moves`. */
export function veteranRecords({ games, moves }) {
  const results = resultsOf(games);
  const records = {};
  for (const result of results) {
    const key = bucketKeyOf(result.id);
    records[key] ??= { version: VERSION, results: [] };
    records[key].results.push(result);
  }
  for (const result of results.slice(-GAMES_KEPT)) {
    records[`game:${result.id}`] = gameRecord(result, WINNING_LINE.slice(0, -1));
  }
  const toAndFro = Array(moves / 2 - 1).fill(['3H-1', '3H-4']);
  const current = gameRecord(results.at(-1), [...WINNING_LINE.slice(0, 2), ...toAndFro.flat()]);
  return { ...records, current, [`game:${current.id}`]: current };
}
