import { expect, test } from 'vitest';
import { formatMove } from '../../../src/engine/notation';
import { countUnknown, isWon } from '../../../src/engine/position';
import { positionToJson } from '../../../src/engine/position-json';
import { applyMove, isLegal } from '../../../src/engine/rules';
import { YukonBoard } from '../../../src/solver/yukon/board';
import { Refutation } from '../../../src/solver/yukon/relaxed/refutation';
import { unmovedCardsOf } from '../../../src/solver/yukon/relaxed/unmoved';
import { dealPosition } from '../../../src/variants';
import { after } from '../../fixtures/load';
import { solve } from './bound';

const SOON = { nodes: 6000 };

export const deal = (variant, seed) => dealPosition({ variant, seed: String(seed) });
export const wins = (start, line) => isWon(after(start, line.map(formatMove)));

function isRefuted(position, nodes) {
  const refutation = new Refutation(unmovedCardsOf(new YukonBoard(position)));
  let status = 'searching';
  while (status === 'searching' && refutation.nodes < nodes) status = refutation.run(200);
  return status === 'exhausted';
}

/** Of a line of verdicts.jsonl: the verdicts of `seeds`, and the lines of the first `lineCount` that can be won. */
export function testVerdicts({ variant, lost, unknown }, seeds, lineCount) {
  const decided = seeds.filter((seed) => !unknown.includes(seed));
  const winnable = decided.filter((seed) => !lost.includes(seed)).slice(0, lineCount);
  const winningLine = (seed) => {
    const { verdict, line } = solve(deal(variant, seed), { nodes: 2_000_000 });
    expect(verdict, `deal ${seed}`).toBe('winnable');
    return line;
  };

  test('no verdict conflicts with the reference, and every line wins', () => {
    const verdicts = [];
    for (const seed of decided) {
      const { verdict, line } = solve(deal(variant, seed), SOON);
      verdicts.push(verdict);
      if (verdict === 'unknown') continue;
      expect(verdict, `deal ${seed}`).toBe(lost.includes(seed) ? 'lost' : 'winnable');
      expect(wins(deal(variant, seed), line), `deal ${seed}`).toBe(verdict === 'winnable');
    }
    expect(verdicts.filter((verdict) => verdict === 'unknown').length).toBeLessThan(verdicts.length / 3);
  });

  test('no position on a winning line is refuted', () => {
    expect(winnable).toHaveLength(lineCount);
    for (const seed of winnable) {
      let position = deal(variant, seed);
      for (const [index, move] of winningLine(seed).entries()) {
        if (index % 8 === 0) expect(isRefuted(position, 3000), JSON.stringify(positionToJson(position))).toBe(false);
        position = applyMove(position, move);
      }
    }
  });

  test('a line has no move to spare, and no card moves twice running but to turn one up', () => {
    const isWinning = (position, [move, ...rest]) =>
      move ? isLegal(position, move) && isWinning(applyMove(position, move), rest) : isWon(position);
    for (const seed of winnable) {
      let position = deal(variant, seed);
      const line = winningLine(seed);
      for (const [index, move] of line.entries()) {
        expect(isWinning(position, line.slice(index + 1)), `deal ${seed}, move ${index}`).toBe(false);
        const next = applyMove(position, move);
        const returnsToTurnedCard = countUnknown(next) < countUnknown(position) && line[index + 1].to === move.from;
        if (!returnsToTurnedCard) expect(line[index + 1]?.card, `deal ${seed}, move ${index}`).not.toBe(move.card);
        position = next;
      }
    }
  });
}
