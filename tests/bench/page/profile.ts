import { formatMove } from '../../../src/engine/notation';
import { applyMove, legalMoves } from '../../../src/engine/rules';
import { VERSION } from '../../../src/platform/storage/formats';
import { bucketKeyOf } from '../../../src/platform/storage/result-store';
import { dealPosition, VARIANT_IDS } from '../../../src/variants';
import { WINNING_LINE } from '../../platform/winning-line';

const HOUR_MS = 3_600_000;

export function gameRecord({ id, playedAt }, moves) {
  const progress = { turns: moves.join(' '), cursor: moves.length, elapsedMs: 1000 * moves.length, playedAt };
  const stamp = { savedAt: playedAt, order: playedAt, edits: { tab00001: moves.length }, tabId: 'tab00001' };
  const flags = { outcome: 'unfinished', uncounted: false, helped: false, timing: 'fair' };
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

/** Up to 60 legal moves of a deal. */
function lineOf(deal) {
  const line = [];
  for (let position = dealPosition(deal); line.length < 60; ) {
    const moves = legalMoves(position);
    const move = moves[line.length % moves.length];
    if (!move) break;
    line.push(formatMove(move));
    position = applyMove(position, move);
  }
  return line;
}

/** The database of a player with `count` games of every variant behind them, the last on the table. */
export function veteranRecords(count) {
  const results = resultsOf(count);
  const lines = new Map(VARIANT_IDS.map((variant) => [variant, lineOf({ variant, seed: '1' })]));
  const records = {};
  for (const [index, result] of results.slice(0, -1).entries()) {
    const { id, variant, win } = result;
    const outcome = win ? 'won' : index % 2 ? 'lost' : 'unfinished';
    records[`game:${id}`] = { ...gameRecord(result, lines.get(variant)), variant, seed: '1', win, outcome };
  }
  for (const result of results) {
    records[bucketKeyOf(result.id)] ??= { version: VERSION, results: [] };
    records[bucketKeyOf(result.id)].results.push(result);
  }
  const current = gameRecord(results.at(-1), WINNING_LINE.slice(0, 2));
  return { ...records, current, [`game:${current.id}`]: current };
}
