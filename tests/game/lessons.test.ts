import { expect, test } from 'vitest';
import { faceOf } from '../../src/engine/card';
import { cardLabel } from '../../src/engine/names';
import { gainOf } from '../../src/engine/progress';
import { applyMove, legalMoves } from '../../src/engine/rules';
import { newGame } from '../../src/game/game';
import { isSameInEffect, startOfLesson } from '../../src/game/learn/lesson';
import { shownGame } from '../../src/game/state';
import { dealPosition, VARIANT_IDS } from '../../src/variants';
import { LESSONS } from '../../src/variants/lessons';
import { after, movesFrom } from '../fixtures/load';
import { tableFor } from './table-for';

const lesson = (id) => LESSONS.find((one) => one.id === id);

test('every variant has a lesson, and no two share an id', () => {
  expect(new Set(LESSONS.map(({ variant }) => variant))).toEqual(new Set(VARIANT_IDS));
  expect(new Set(LESSONS.map(({ id }) => id)).size).toBe(LESSONS.length);
});

test.each(LESSONS)('$id uses real cards, legal moves and one sentence that names only cards on its table', (one) => {
  const start = startOfLesson(one);
  const cards = start.piles.flatMap(({ down, up }) => [...down, ...up]);
  expect(cards.filter((card, index) => cards.indexOf(card) !== index || !start.variant.deck.includes(card))).toEqual(
    [],
  );
  expect(one.columns).toHaveLength(start.piles.filter(({ kind }) => kind === 'column').length);
  expect(after(start, one.moves).piles).not.toEqual(start.piles);
  expect(one.task.message).toMatch(/^[^.]+\.$/);
  expect(cards.map(faceOf).map(cardLabel)).toEqual(expect.arrayContaining(one.task.message.match(/\w+[♣♠♥♦]/g) ?? []));
});

test.each(['roslin-purpose', 'russian-suit', 'moosehide-other-suit'])(
  '%s, which asks to find a move, has only one that makes progress',
  (id) => {
    const start = startOfLesson(lesson(id));
    const useful = legalMoves(start).filter((move) => gainOf(start, applyMove(start, move)));
    expect(useful).toEqual(movesFrom(start, lesson(id).moves[0]));
  },
);

test('any empty cell will do, but no other card', () => {
  const start = startOfLesson(lesson('freecell-cell'));
  const [asked, ...tries] = ['KS-A', 'KS-C', '9C-A'].map((move) => movesFrom(start, move)[0]);
  expect(tries.map((move) => isSameInEffect(start, move, asked))).toEqual([true, false]);
});

test('practice leaves the game and its clock alone', () => {
  const table = tableFor(dealPosition({ variant: 'yukon', seed: '4' }));
  table.play('5S-1');
  const before = table.game();
  const start = startOfLesson(lesson('spider-1-run'));
  table.do('mode', { mode: { kind: 'practising', game: { ...newGame({ variant: 'spider-1', seed: '0' }), start } } });
  table.now += 5000;
  table.do('move', { move: movesFrom(start, '6S2-1')[0] });
  expect(shownGame(table.store.state).cursor).toBe(1);
  for (const type of ['undo', 'undo', 'redo']) table.do(type);
  table.do('mode', { mode: { kind: 'playing' } });
  expect(table.game()).toEqual(before);
});
