import { expect, test } from 'vitest';
import { linkedGame } from '../../src/game/game';
import { viewOf } from '../../src/game/view';
import { commentator } from '../../src/ui/commentary';
import { dealPosition } from '../../src/variants';
import { describeRefusal } from '../../src/words/faults';
import { describeTurn } from '../../src/words/findings';
import { movesFrom } from '../fixtures/load';
import { arranged, lastKings, tableFor } from './table-for';

const WATCHING = { mode: { kind: 'watching' } };
const moveOn = (table, text) => movesFrom(table.position(), text)[0];

test('a tap on a hinted card makes the hinted move, also after the outline has gone', () => {
  const table = tableFor(arranged('yukon', ['KD', 'KH', '2S QC', '5S']));
  table.do('spotlight', { spotlight: { kind: 'hint', move: moveOn(table, 'QC-2') } });
  table.do('spotlight');
  table.tap('QC');
  expect(table.turns()).toEqual(['QC-2']);
});

test('Undo is said to take a move back only if it was the last', () => {
  const table = tableFor(dealPosition({ variant: 'roslin', seed: '6' }));
  table.play('AH-F');
  table.tap('AH');
  expect(describeRefusal(table.event)).toBe('Foundations are one-way here. Undo takes the move back.');
  table.play('7S-3');
  table.tap('AH');
  expect(describeRefusal(table.event)).toBe('Foundations are one-way here.');
});

test('seeing the coach’s line is help, even if the player makes every move', () => {
  const table = tableFor(lastKings);
  table.do('mode', WATCHING);
  table.do('finish');
  expect(table.game().win.helped).toBe(true);
});

test('nothing explains a waiting Ace while the coach plays', () => {
  const linesAfter = (intent) => {
    const table = tableFor(dealPosition({ variant: 'roslin', seed: '4' }));
    const lines = [];
    const messages = { show: ({ text }) => lines.push(text), say: () => {}, clear: () => {} };
    table.store.subscribe(commentator(table.store, messages));
    table.do('mode', WATCHING);
    table.do(intent, { move: moveOn(table, '5S-1') });
    return lines;
  };
  expect(linesAfter('follow')).toEqual([]);
  expect(linesAfter('move')).toEqual([expect.stringContaining('A♦ waits')]);
});

test('no move, Undo or Restart reaches the game behind a review', () => {
  const table = tableFor(lastKings, { autoMove: 'off' });
  table.play('KC-F');
  const before = table.game();
  table.do('mode', { mode: { kind: 'reviewing', game: { ...before, cursor: 0 } } });
  for (const type of ['undo', 'restart', 'finish']) table.do(type);
  table.tap('KS');
  expect(table.game()).toEqual(before);
});

test('after Try again from here, the better move is shown whenever its position is on the table', () => {
  const table = tableFor(arranged('yukon', ['KD', 'KH', '2S QC', '5S']));
  const correction = {
    position: table.position(),
    played: moveOn(table, 'QC-1'),
    better: moveOn(table, 'QC-2'),
    hint: [],
  };
  const shown = () => viewOf(table.store.state).shownMove;
  table.play('QC-1');
  table.do('mode', { mode: { kind: 'reviewing', game: { ...table.game(), cursor: 0 }, correction } });
  table.do('try-again');
  expect(shown()).toBe(correction.better);
  table.do('redo');
  expect(shown()).toBeUndefined();
  table.do('undo');
  expect(shown()).toBe(correction.better);
});

test('a review has plain words for an untouched deal and for a win', () => {
  const table = tableFor(lastKings);
  table.do('finish');
  expect(describeTurn(table.game(), 1, { lastWinnable: 1, firstLost: 2 })).toBe('Move 1 of 1: won');
  expect(describeTurn(linkedGame({ variant: 'yukon', seed: '1' }, []), 0)).toBe('The deal, not played yet');
});
