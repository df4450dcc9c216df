import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countOnFoundations } from '../../src/engine/position';
import { Coach } from '../../src/game/coach/coach';
import { Hinter } from '../../src/game/coach/hinter';
import { ReadyDeals } from '../../src/game/coach/ready-deals';
import { linkedGame, positionOf } from '../../src/game/game';
import { viewOf } from '../../src/game/view';
import { dealPosition, VARIANT_IDS } from '../../src/variants';
import { describeNeighbours } from '../../src/words/finder';
import { randomGames, SEEDED } from '../fixtures/random-games';
import { arranged, tableFor } from './table-for';

// Plans are compared by card and place, so these need not know where each card lies.
const plan = (text) => text.split(' ').map((move) => ({ card: move.slice(0, 2), to: move.slice(3) }));

const positionsOf = ({ start, turns }) => [start, ...turns.map(({ position }) => position)];

test('the coach claims only what the solver proved, and names the move when the proofs meet', async () => {
  const stories = fc.tuple(randomGames, fc.nat(62), fc.nat(3), fc.nat(3));
  await fc.assert(
    fc.asyncProperty(stories, async ([{ deal, moves, positions }, lostAt, blindBefore, blindAfter]) => {
      const game = linkedGame(
        deal,
        moves.map((move, index) => ({ move, position: positions[index + 1] })),
      );
      const turnOf = (position) => game.turns.findIndex((turn) => turn.position === position) + 1;
      const verdictAt = (turn) =>
        turn < lostAt - blindBefore ? 'winnable' : turn >= lostAt + blindAfter ? 'lost' : 'unknown';
      const coach = new Coach({
        advise: async () => ({ plans: [] }),
        solve: async (position) => ({ verdict: verdictAt(turnOf(position)), line: plan('AS-F') }),
      });

      const verdicts = positions.map((_, turn) => verdictAt(turn));
      const firstLost = verdicts.includes('lost') ? verdicts.indexOf('lost') : verdicts.length;
      const lastWinnable = verdicts.lastIndexOf('winnable');
      const found = await coach.examine(game, 1);
      expect(found).toMatchObject({ lastWinnable, firstLost });
      expect(found.correction?.position).toBe(
        lastWinnable < moves.length ? positionsOf(game)[lastWinnable] : undefined,
      );
      expect(found.mistake?.played).toEqual(firstLost === lastWinnable + 1 ? moves[lastWinnable] : undefined);
    }),
    SEEDED,
  );
});

test('the coach blames auto-move when the player’s own move kept the win', async () => {
  const table = tableFor(arranged('roslin', ['AC 5S', '6H', 'QS']), { autoMove: 'low' });
  table.play('5S-2');
  const solve = async (position) => ({
    verdict: countOnFoundations(position) ? 'lost' : 'winnable',
    line: plan('5S-2'),
  });
  const coach = new Coach({ solve, advise: async () => ({ plans: [] }) });
  expect((await coach.examine(table.game(), 1)).mistake.isAutomatic).toBe(true);
});

test.each([
  ['4D-4', '4D-4'],
  ['QS-F', '9C-2'],
])('the coach teaches %s if Hint would have played %s', async (taught, hinted) => {
  const table = tableFor(arranged('yukon', ['9C', 'TH', '4D', '5S', 'QS']));
  table.play('9C-2');
  const isLost = ({ piles }) => piles[1].up.includes('9C');
  const coach = new Coach({
    solve: async (position) => ({ verdict: isLost(position) ? 'lost' : 'winnable', line: plan('QS-F') }),
    advise: async () => ({ plans: [plan(hinted)] }),
  });
  const { mistake } = await coach.examine(table.game(), 1);
  expect(mistake).toMatchObject({ isHinted: taught === hinted, better: plan(taught)[0] });
});

describe('hints', () => {
  const start = arranged('yukon', ['9C', 'TH', '4D 7S', '5S', '8H', 'QS']);

  test('offer each plan in turn, then carry on with the one that the player began', async () => {
    const seen = [];
    const advise = async (position) => {
      seen.push(position);
      return { stuck: false, plans: seen.length === 1 ? [plan('9C-2'), plan('7S-5 4D-4')] : [plan('9C-2')] };
    };
    const hinter = new Hinter({ advise });
    const table = tableFor(start);
    expect((await hinter.next(table.game())).plan).toEqual(plan('9C-2'));
    expect((await hinter.next(table.game())).plan).toEqual(plan('7S-5 4D-4'));
    table.play('7S-5');
    expect((await hinter.next(table.game())).plan).toEqual(plan('4D-4'));
    expect(new Set(seen.flatMap(({ piles }) => piles.flatMap(({ down }) => down)))).toEqual(new Set([null]));
  });

  test('carry a plan on past the automatic moves in it', async () => {
    const answers = [[plan('7S-2 AD-F 4D-3')], [plan('9C-4')]];
    const hinter = new Hinter({ advise: async () => ({ stuck: false, plans: answers.shift() }) });
    const table = tableFor(arranged('yukon', ['4D AD 7S', '8H', '5S', 'TH', '9C', 'QS']));
    await hinter.next(table.game());
    table.play('7S-2');
    expect(table.turns()).toEqual(['7S-2 AD-F']);
    expect((await hinter.next(table.game())).plan).toEqual(plan('4D-3'));
  });

  test('are the same whichever card lies face down where, for a solver that would peek if it could', async () => {
    const peeking = { advise: async ({ piles }) => ({ plans: [[{ card: String(piles.map(({ down }) => down)) }]] }) };
    const hintFor = async (position) => (await new Hinter(peeking).next(tableFor(position).game())).plan;
    const turned = (position, kind) => ({
      ...position,
      piles: position.piles.map((pile) => (pile.kind === kind ? { ...pile, down: pile.down.toReversed() } : pile)),
    });
    for (const variant of VARIANT_IDS) {
      const start = dealPosition({ variant, seed: '1' });
      const hint = await hintFor(start);
      expect(await hintFor(turned(turned(start, 'column'), 'reserve')), variant).toEqual(hint);
      const knowsStock = String((await hintFor(turned(start, 'stock')))[0].card) !== hint[0].card;
      expect(knowsStock, variant).toBe(['klondike', 'klondike-3', 'canfield'].includes(variant));
    }
  });
});

test('the readyDeals hands out deals that it found ahead of time, each once', async () => {
  let found = 0;
  const readyDeals = new ReadyDeals({ findDeal: async () => `${++found}` });
  await readyDeals.refill('russian', 'easy', new AbortController().signal);
  expect(readyDeals.take('russian', 'hard')).toBeUndefined();
  expect([1, 2, 3].map(() => readyDeals.take('russian', 'easy'))).toEqual(['1', '2', undefined]);
});

test('the card finder marks buried neighbours and names the hidden ones', () => {
  const table = tableFor(arranged('yukon', ['9C', 'TH 2S', '8D 3S', 'QS']));
  table.do('spotlight', { spotlight: { kind: 'finder', card: '9C' } });
  const { marks } = viewOf(table.store.state);
  expect(['9C', 'TH', '8D', '2S'].map((card) => marks.get(card))).toEqual(['selected', 'host', 'guest', 'veil']);
  expect(describeNeighbours(positionOf(table.game()), '9C')).toBe(
    '9♣ goes on 10♥, 10♦ and takes 8♥, 8♦. Still face down: 10♦, 8♥.',
  );
});
