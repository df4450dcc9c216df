import { describe, expect, test } from 'vitest';
import { formatMove } from '../../src/engine/notation';
import { hideUnknown } from '../../src/engine/position';
import { applyMove, legalMoves } from '../../src/engine/rules';
import { accuracyOf, gradeOf, scaleOf } from '../../src/game/review/grades';
import { Reviewer } from '../../src/game/review/reviewer';
import { secretsOf, sideStep } from '../../src/game/review/side-lines';
import { blundersOf, summarise } from '../../src/game/review/summary';
import { viewOf } from '../../src/game/view';
import { dealPosition } from '../../src/variants';
import { describeFindings } from '../../src/words/findings';
import { movesFrom } from '../fixtures/load';
import { localAdvisor } from './local-advisor';
import { arranged, tableFor } from './table-for';

function played(start, moves) {
  const table = tableFor(start, { autoMove: 'off' });
  for (const move of moves.split(' ')) table.play(move);
  return table.game();
}

const lies = (position, card, column) => position.piles[column - 1].up.includes(card);

/** A player with one plan, and a chance for each position. */
function scripted({ chanceOf, plan = () => 'QS-1', after }) {
  const assess = async (position) => ({ chance: chanceOf(position), plan: movesFrom(position, plan(position)), after });
  return new Reviewer({ assess });
}

const START = arranged('yukon', ['KH', '2C 9C', 'TH', '2S 4D', '5S', '7C', 'QS']);

describe('a move', () => {
  test('is graded by the chance that it threw away, and has no luck if it shows no card', async () => {
    const reviewer = scripted({ chanceOf: (position) => (lies(position, '9C', 3) ? 0.4 : 0.6) });
    const game = played(START, '9C-3');
    const moves = await reviewer.review(game);
    expect(moves[0]).toMatchObject({ chance: 0.6, cost: expect.closeTo(0.2), luck: 0, grade: 'blunder' });
    expect(blundersOf(game, moves, 5)).toMatchObject([{ moves: [], played: '9C-3', answer: ['QS-1'], turn: 1 }]);
  });

  test('is judged before the card that it shows is seen, and the rest is luck', async () => {
    const chanceOf = (position) => (lies(position, 'QS', 1) ? 0.1 : 0.6);
    const game = played(START, 'QS-1');
    const [move] = await scripted({ chanceOf, plan: () => '9C-3', after: 0.58 }).review(game);
    expect(move).toMatchObject({ cost: expect.closeTo(0.02), luck: expect.closeTo(-0.48), grade: 'good' });

    const mistake = { position: START, played: move.move, better: move.plan[0] };
    const blame = (reviewed) => describeFindings(game, { lastWinnable: 0, firstLost: 1, mistake }, reviewed).note;
    expect(blame(move)).toMatch(/^Bad luck: .* 58%, .* 60%\.$/);
    expect(blame({ ...move, cost: 0.19, grade: 'blunder' })).toMatch(/^A blunder: .* 41%, .* 60%\./);
  });

  test('costs nothing if it is the hint, or the hint’s plan in another order, whatever the chance then does', async () => {
    const chanceOf = (position) => (lies(position, '9C', 2) && lies(position, '4D', 4) ? 0.9 : 0.1);
    const plan = (position) => (chanceOf(position) > 0.5 ? '9C-3 4D-5' : 'QS-1');
    for (const moves of ['9C-3 4D-5', '4D-5']) {
      const costs = (await scripted({ chanceOf, plan }).review(played(START, moves))).map(({ cost }) => cost);
      expect(new Set(costs)).toEqual(new Set([0]));
    }
  });

  test('costs nothing if the next moves win its chance back before a card is shown', async () => {
    const chanceOf = (position) => (lies(position, '9C', 3) && !lies(position, '4D', 5) ? 0.2 : 0.6);
    const moves = await scripted({ chanceOf }).review(played(START, '9C-3 4D-5'));
    expect(moves.map(({ cost }) => cost)).toEqual([0, 0]);
  });

  test('is told the plan that it missed, and not a safe move that could wait', async () => {
    const start = arranged('yukon', ['KH', '2C 9C', 'TH', '2S 4D', '5S', 'AD', 'QS']);
    const safe = { ...start, variant: { ...start.variant, isSafe: (card) => card === 'AD' } };
    const chanceOf = (position) => (lies(position, '9C', 3) ? 0.3 : 0.6);
    const plan = (position) => (lies(position, 'AD', 6) ? 'AD-F' : '4D-5');
    const [move] = await scripted({ chanceOf, plan }).review(played(safe, '9C-3'));
    expect([move.hint, ...move.plan].map(formatMove)).toEqual(['AD-F', '4D-5']);
  });

  test('is credited when every other is a mistake', async () => {
    const credit = async (ofOthers) => {
      const chanceOf = (position) => (lies(position, '4D', 4) ? 0.6 : ofOthers);
      const plan = (position) => (lies(position, '9C', 2) ? '9C-3' : '4D-5');
      return (await scripted({ chanceOf, plan, after: ofOthers }).review(played(START, '9C-3')))[0].isOnlyGood;
    };
    expect([await credit(0.3), await credit(0.58)]).toEqual([true, undefined]);
  });
});

test('grades begin at 5, 10 and 15 points, and sooner only where the chance is always small', () => {
  expect([0.049, 0.05, 0.1, 0.15].map((cost) => gradeOf(cost, 1))).toEqual([
    'good',
    'inaccuracy',
    'mistake',
    'blunder',
  ]);
  expect([scaleOf('yukon', 0.03), scaleOf('russian', 0.6)]).toEqual([1, 1]);
  expect(gradeOf(0.05, scaleOf('russian', 0.06))).toBe('blunder');
});

test('accuracy counts decisions alone, and one blunder shows among many good moves', () => {
  const [blunder, forced] = [true, false].map((isDecision) => ({
    isDecision,
    cost: isDecision ? 0.3 : 0,
    scale: 1,
    luck: 0,
  }));
  expect(summarise([blunder, forced, forced]).accuracy).toBe(summarise([blunder]).accuracy);
  expect(accuracyOf([0.1])).toBeCloseTo(0.65, 2);
  expect(accuracyOf([0.5, ...Array(29).fill(0)])).toBeLessThan(0.9);
});

test.each(['yukon', 'klondike-3', 'spider-2', 'freecell', 'forty-thieves', 'scorpion', 'canfield'])(
  'in %s a hint is never a mistake, and a grade does not depend on the hidden cards',
  { timeout: 60_000 },
  async (variant) => {
    const start = dealPosition({ variant, seed: '4' });
    const table = tableFor(start);
    for (let turn = 0; turn < 6; turn++) {
      const { plan } = await localAdvisor.assess(hideUnknown(table.position()));
      if (plan) table.do('move', { move: plan[0] });
    }
    const moves = await new Reviewer(localAdvisor).review(table.game(), { skipsCredit: true });
    expect(new Set(moves.map(({ cost }) => cost))).toEqual(new Set([0]));

    const isKnown = (pile) => pile.kind === 'stock' && start.variant.stock.isEndless;
    const piles = start.piles.map((pile) => (isKnown(pile) ? pile : { ...pile, down: pile.down.toReversed() }));
    const costIn = async (position) =>
      (await new Reviewer(localAdvisor).reviewMove(position, legalMoves(start).at(-1))).cost;
    expect(await costIn({ ...start, piles })).toBe(await costIn(start));
  },
);

describe('trying a move', () => {
  const [toQueen] = movesFrom(START, 'QS-1');

  test('moves no card of the game, but counts as a hint', () => {
    const table = tableFor(START);
    const game = table.game();
    table.do('mode', { mode: { kind: 'reviewing', game, takesTries: true } });
    table.tap('9C');
    expect([table.event.type, formatMove(table.event.move)]).toEqual(['tried', '9C-3']);
    expect([table.game(), table.store.state.mode.game]).toEqual([{ ...game, unaided: false }, game]);
  });

  test('shows no new card of a game that can go on', () => {
    const game = played(START, '9C-3');
    expect(sideStep(game, toQueen, secretsOf(game, false))).toBeUndefined();
    expect(sideStep(game, toQueen, secretsOf(game, true)).turns[1].position).toEqual(
      applyMove(game.turns[0].position, toQueen),
    );
    const seen = { ...played(START, 'QS-1'), cursor: 0 };
    expect(sideStep(seen, toQueen, secretsOf(seen, false))).toBeDefined();
  });
});

test('the hidden cards are shown only on request, and veiled', () => {
  const table = tableFor(START);
  const viewWith = (showsHidden) => {
    table.do('mode', { mode: { kind: 'reviewing', game: table.game(), showsHidden } });
    return viewOf(table.store.state);
  };
  expect(JSON.stringify(viewWith(false).position.piles)).not.toContain('KD');
  const { position, marks } = viewWith(true);
  expect([lies(position, 'KD', 7), marks.get('KD'), marks.get('QS')]).toEqual([true, 'veil', undefined]);
});
