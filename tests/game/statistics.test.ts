import { describe, expect, test } from 'vitest';
import { formatTime } from '../../src/game/records/clock';
import { resultOf } from '../../src/game/records/counting';
import { figuresByVariant, missedWins, unspoiled } from '../../src/game/records/statistics';
import { lastKings, tableFor } from './table-for';

describe('the clock', () => {
  test('starts at the first move, pauses while hidden, ignores undo and stops at the win', () => {
    const table = tableFor(lastKings);
    const readAfter = (ms) => {
      table.now += ms;
      return table.store.clock.read();
    };
    expect(readAfter(5000)).toBe(0);
    table.play('KC-F');
    expect(readAfter(1000)).toBe(1000);
    table.do('visibility', { hidden: true });
    expect(readAfter(60_000)).toBe(1000);
    table.do('visibility', { hidden: false });
    table.do('undo');
    expect(readAfter(500)).toBe(1500);
    table.do('finish');
    expect(readAfter(9000)).toBe(1500);
  });

  test('is zeroed by Restart, and waits for the next move', () => {
    const table = tableFor(lastKings);
    table.play('KC-F');
    table.now += 1000;
    table.do('restart');
    table.now += 1000;
    expect(table.store.clock.read()).toBe(0);
  });

  test('is written in minutes, then hours', () => {
    expect([0, 247_999, 3_847_000].map(formatTime)).toEqual(['0:00', '4:07', '1:04:07']);
  });
});

describe('a game’s result', () => {
  test('exists from the first move, and keeps its first win', () => {
    const table = tableFor(lastKings);
    expect(resultOf(table.game())).toBeUndefined();
    table.do('finish');
    const result = resultOf(table.game());
    table.do('undo');
    table.play('KC-F');
    table.do('finish');
    expect(resultOf(table.game())).toEqual(result);
  });

  test('a restart keeps the game, unless it was won', () => {
    const table = tableFor(lastKings);
    const { id } = table.game();
    table.play('KC-F');
    table.do('restart');
    expect(table.game().id).toBe(id);
    table.do('finish');
    table.do('restart');
    expect(table.game().id).not.toBe(id);
    expect(resultOf(table.game())).toBeUndefined();
  });

  test.each([
    ['redo', false],
    ['tap', true],
  ])('after a restart and a %s, timed is %s', (type, timed) => {
    const table = tableFor(lastKings);
    table.play('KC-F');
    table.do('restart');
    table.do(type, { card: 'KH' });
    table.do('finish');
    expect(table.game().win.timed).toBe(timed);
  });

  test('is helped after Try again from here, even through a restart', () => {
    const table = tableFor(lastKings);
    table.play('KC-F');
    table.do('mode', { mode: { kind: 'reviewing', game: { ...table.game(), cursor: 0 } } });
    table.do('try-again');
    table.do('restart');
    table.do('finish');
    expect(table.game().win.helped).toBe(true);
  });

  test.each([{}, { helped: true }, { uncounted: true }])(
    'after a win with %o and Restart, only own moves count',
    (flags) => {
      const table = tableFor(lastKings);
      table.do('open', { game: { ...table.game(), id: 'other', grade: 'easy', ...flags } });
      for (const type of ['finish', 'restart', 'redo']) table.do(type);
      expect(resultOf(table.game())).toBeUndefined();

      table.do('restart');
      table.do('open', { game: { ...table.game(), id: 'own', start: lastKings } });
      table.do('finish');
      expect(resultOf(table.game()).win).toMatchObject({ helped: false, timed: true, unaided: true });
      expect(table.game().grade).toBe('easy');
    },
  );
});

describe('figures', () => {
  const win = (timeMs, moves, more) => ({ win: { timeMs, moves, helped: false, timed: true, ...more } });
  const results = [
    win(900, 90),
    win(100, 80, { timed: false }),
    { verdict: 'lost', elapsedMs: 250 },
    { verdict: 'winnable' },
    win(50, 10, { helped: true }),
    win(700, 95, { unaided: true }),
    { verdict: 'winnable' },
  ].map((result, index) => ({ id: `g${index}`, variant: 'yukon', seed: `${index}`, playedAt: index, ...result }));

  test('the game on the table breaks no streak and gives nothing away', () => {
    const figures = { played: 7, won: 4, helped: 1, bestTimeMs: 700, fewestMoves: 80, bestStreak: 2 };
    Object.assign(figures, { unaided: 1, averageTimeMs: 800, totalTimeMs: 2000, trend: [], undecided: 0 });
    expect(figuresByVariant(results, 'g6')).toEqual([['yukon', { ...figures, streak: 1, winnable: 5 }]]);
    expect(figuresByVariant(results, 'other')).toEqual([['yukon', { ...figures, streak: 0, winnable: 6 }]]);
  });

  test('total time does not fall when a game that was left is restarted and won faster', () => {
    const left = results[2];
    expect(figuresByVariant([{ ...left, ...win(100, 80) }], 'other')[0][1].totalTimeMs).toBe(left.elapsedMs);
  });

  test('a lost game that is reopened still breaks the streak that it broke', () => {
    const [[, figures]] = figuresByVariant(
      results.filter(({ id }) => id !== 'g2' && id !== 'g6'),
      'g3',
    );
    expect(figures).toMatchObject({ streak: 1, bestStreak: 2 });
  });

  test('the trend is the share won of every ten games, counted back from the latest', () => {
    const many = Array.from({ length: 25 }, (_, index) => ({
      ...results[index < 8 || index > 17 ? 0 : 2],
      id: `m${index}`,
    }));
    expect(figuresByVariant(many, '')[0][1].trend).toEqual([0.3, 0.7]);
  });

  test('missed wins leave out the deal on the table and deals won since', () => {
    const idsOf = (list, current) =>
      missedWins(unspoiled(list, [{ variant: 'yukon', seed: current }]), 9).map(({ id }) => id);
    expect(idsOf(results, '99')).toEqual(['g6', 'g3']);
    expect(idsOf(results, '6')).toEqual(['g3']);
    expect(idsOf([...results, { ...results[3], id: 'again', ...win(1, 1) }], '99')).toEqual(['g6']);
  });
});

test('deals that are not decided are counted beside the winnable ones, and no game in play is a loss', () => {
  const win = { timeMs: 1, moves: 1, helped: false, timed: true };
  const endings = [{ verdict: 'winnable' }, { verdict: 'lost' }, { verdict: 'unknown' }, {}, { win }, {}, {}];
  const results = endings.map((ending, id) => ({
    id: `${id}`,
    variant: 'yukon',
    seed: `${id}`,
    playedAt: id,
    ...ending,
  }));
  expect(figuresByVariant(results, '5', '6')[0][1]).toMatchObject({ won: 1, winnable: 2, undecided: 2, streak: 1 });
});
