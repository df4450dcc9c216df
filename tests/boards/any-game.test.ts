import { expect, test } from 'vitest';
import { readBoard } from '../../src/boards/read-board';
import { inspect } from '../../src/cli/inspect';
import { decodeBoard, encodePiles, fillBoard } from '../../src/engine/board';
import { positionToJson } from '../../src/engine/position-json';
import { variantOf } from '../../src/variants';
import { positionFromJson } from '../../src/variants/from-json';
import { describeBadBoard } from '../../src/words/boards';
import { loadFixture, unwrap } from '../fixtures/load';

const POSITIONS = [...loadFixture('more-games'), ...loadFixture('legal-moves')].map(positionFromJson);
const YUKON = variantOf('yukon');
const printed = (position) => inspect(position).text;

test('every game’s board is read back from what inspect prints, from JSON and from its code', () => {
  for (const position of POSITIONS) {
    const json = positionToJson(position);
    const texts = [
      printed(position),
      printed(position).toLowerCase().replaceAll('\n', '\r\n'),
      `Mine:\n${JSON.stringify(json, null, 4)}`,
    ];
    const boards = texts.map((text) =>
      readBoard(text, position.variant.family === 'yukon' ? variantOf('freecell') : YUKON),
    );
    for (const board of [...boards, decodeBoard(position.variant, encodePiles(position.piles))]) {
      expect(positionToJson(unwrap(board))).toEqual(json);
    }
  }
});

test('face-down cards may be left unknown, as long as there are enough of them', () => {
  const position = POSITIONS.find(({ variant }) => variant.id === 'klondike');
  const text = printed(position).replace(/\[.*\]/g, (cards) => cards.replace(/\w\w/g, '??'));
  expect(fillBoard(unwrap(readBoard(text, YUKON))).standIns).toHaveLength(45);
  expect(describeBadBoard(readBoard(text.replace('?? ', ''), YUKON).error)).toContain(
    'holds 51 cards, but the game has 52',
  );
});

test('a title that names only the game keeps the rules in play', () => {
  const position = POSITIONS.find(({ variant }) => variant.id === 'klondike-3');
  const text = printed(position).replace(' (draw three)', '');
  expect(unwrap(readBoard(text, position.variant)).variant.id).toBe('klondike-3');
});
