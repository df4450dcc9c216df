import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { finishingLine } from '../../src/engine/finish';
import { formatMove } from '../../src/engine/notation';
import { isLegal, legalMoves } from '../../src/engine/rules';
import { takeTurn } from '../../src/game/play/auto-move';
import { dealPosition } from '../../src/variants';
import { positionFromJson } from '../../src/variants/from-json';
import { describeRefusal } from '../../src/words/faults';
import { narrate } from '../../src/words/narration';
import { loadFixture } from '../fixtures/load';
import { randomGames, SEEDED } from '../fixtures/random-games';
import { arranged, tableFor } from './table-for';

test('undo restores each position exactly, and redo brings it back', () => {
  fc.assert(
    fc.property(randomGames, ({ deal, moves }) => {
      const table = tableFor(dealPosition(deal));
      const seen = [structuredClone(table.position().piles)];
      for (const move of moves) {
        if (!isLegal(table.position(), move)) continue;
        table.do('move', { move });
        seen.push(structuredClone(table.position().piles));
      }
      for (const position of seen.toReversed()) {
        expect(table.position().piles).toEqual(position);
        table.do('undo');
      }
      for (const position of seen) {
        expect(table.position().piles).toEqual(position);
        table.do('redo');
      }
    }),
    SEEDED,
  );
});

describe('tapping', () => {
  const threePlaces = (variant) => arranged(variant, ['', '3H', '9S 2C', '3D', 'QS'], { C: 1 });

  test('goes round the foundation and the columns, as one turn', () => {
    const table = tableFor(threePlaces('yukon'));
    const turns = [1, 2, 3, 4].map(() => {
      table.tap('2C');
      return table.turns();
    });
    expect(turns).toEqual([['2C-F'], ['2C-2'], ['2C-4'], ['2C-F']]);
  });

  test('prefers a column that fits to an empty one, and offers one empty column only', () => {
    const table = tableFor(arranged('ukrainian', ['', '', '9S 2C', '3D', 'QS']));
    const turns = [1, 2, 3].map(() => {
      table.tap('2C');
      return table.turns();
    });
    expect(turns).toEqual([['2C-4'], ['2C-1'], ['2C-4']]);
  });

  test('a change of mind keeps auto-move off that card', () => {
    const table = tableFor(arranged('yukon', ['9S AC', '2H', 'QS']));
    table.tap('AC');
    table.tap('AC');
    expect(table.turns()).toEqual(['AC-2']);
  });

  test('a one-way foundation refuses the second tap', () => {
    const table = tableFor(threePlaces('moosehide'));
    table.tap('2C');
    table.tap('2C');
    expect(table.turns()).toEqual(['2C-F']);
    expect(describeRefusal(table.event)).toMatch(/one-way.*Undo/);
  });

  test('is an ordinary tap once the foundation has opened', () => {
    const table = tableFor(arranged('yukon', ['AC 2C', '3H', '3D', 'QS']));
    table.tap('2C');
    table.tap('2C');
    expect(table.turns()).toEqual(['2C-2 AC-F', '2C-F']);
  });

  test('is an ordinary tap after an undo and redo', () => {
    const table = tableFor(arranged('yukon', ['9S 2C', '3H', '3D', 'QS']));
    table.tap('2C');
    table.do('undo');
    table.do('redo');
    table.tap('2C');
    expect(table.turns()).toEqual(['2C-2', '2C-3']);
  });

  test('a card with nowhere to go is refused', () => {
    const table = tableFor(threePlaces('yukon'));
    table.tap('QS');
    expect(table.event).toMatchObject({ type: 'refused', card: 'QS', fault: { kind: 'nowhere' } });
  });
});

describe('auto-move', () => {
  const twoUnderAce = (variant) => arranged(variant, ['2C AC 5S', '6H', 'QS']);

  test.each([
    ['yukon', 'safe', '5S-2 AC-F'],
    ['yukon', 'low', '5S-2 AC-F 2C-F'],
    ['yukon', 'off', '5S-2'],
    ['roslin', 'safe', '5S-2'],
    ['roslin', 'low', '5S-2 AC-F 2C-F'],
  ])('in %s, set to %s, plays %s', (variant, autoMove, turn) => {
    const table = tableFor(twoUnderAce(variant), { autoMove });
    table.play('5S-2');
    expect(table.turns()).toEqual([turn]);
  });

  test('rests on a turn that takes a card back', () => {
    const table = tableFor(arranged('yukon', ['2H', 'AD', 'QS'], { C: 1 }));
    table.play('AC-1');
    expect(table.turns()).toEqual(['AC-1']);
  });

  test('leaves the last press to the player', () => {
    const table = tableFor(arranged('yukon', ['QC KC', '', 'KH'], { C: 11, S: 13, H: 12, D: 13 }));
    expect(finishingLine(table.position())).toBeUndefined();
    table.play('KC-2');
    expect(table.turns()).toEqual(['KC-2']);
    table.do('finish');
    expect(table.game().win.moves).toBe(2);
  });

  test.each(loadFixture('auto-move-traps'))('never plays the losing $losing in $variant', (trap) => {
    const automatic = legalMoves(positionFromJson(trap))
      .map((move) => takeTurn(positionFromJson(trap), move, 'safe').moves)
      // Once another card has gone up, the trap's card may really have become safe.
      .filter(([played]) => played.to !== 'F')
      .map((moves) => moves[1] && formatMove(moves[1]));
    expect(automatic).not.toContain(trap.losing);
  });
});

test('a turn is narrated with its turn-up and its automatic moves', () => {
  const start = arranged('yukon', ['6H', '5S 9D', 'QS']);
  start.piles[1].down = ['AC'];
  const table = tableFor(start);
  table.play('5S-1');
  expect(narrate({ state: table.store.state, event: table.event })).toBe(
    'Moved 5 of spades with 1 card on it to column 1, on 6 of hearts. Turned up Ace of clubs in column 2. Auto-moved Ace of clubs to its foundation.',
  );
});
