import { expect, test } from 'vitest';
import {
  blankDraft,
  boardOf,
  decodeDraft,
  draftOf,
  encodeDraft,
  erase,
  facesLeft,
  firstBlank,
  insert,
  put,
  slotAfter,
} from '../../src/boards/draft';
import { encodePiles } from '../../src/engine/board';
import { hideFaceDown } from '../../src/engine/position';
import { dealPosition, VARIANTS, variantOf } from '../../src/variants';
import { positionFromJson } from '../../src/variants/from-json';
import { loadFixture, unwrap } from '../fixtures/load';

test.each(VARIANTS)('a fresh deal of $id is entered card after card, with no tap on a place', (variant) => {
  const deal = hideFaceDown(dealPosition({ variant: variant.id, seed: '7' }));
  let draft = blankDraft(variant);
  const base = deal.piles.findIndex(({ kind, up }) => kind === 'foundation' && up.length > 0);
  if (base >= 0) draft = put(draft, { pile: base, depth: 0 }, deal.piles[base].up[0]);
  for (let slot = firstBlank(draft); slot; ) {
    const { down, up } = deal.piles[slot.pile];
    const face = up[slot.depth - down.length].slice(0, 2);
    expect(facesLeft(draft, slot)).toContain(face);
    const after = put(draft, slot, face);
    [draft, slot] = [decodeDraft(variant, encodeDraft(after)), slotAfter(draft, after, slot)];
  }
  expect(encodePiles(unwrap(boardOf(draft)).piles)).toBe(encodePiles(deal.piles));
});

test('any position can be copied into a draft, and comes back the same', () => {
  for (const position of loadFixture('more-games').map(positionFromJson)) {
    expect(encodePiles(unwrap(boardOf(draftOf(position))).piles)).toBe(encodePiles(position.piles));
  }
});

test('only the cards that are left are offered, and a foundation takes those beneath its top', () => {
  const [first, second, clubs] = [
    { pile: 0, depth: 0 },
    { pile: 0, depth: 1 },
    { pile: 8, depth: 0 },
  ];
  const draft = put(blankDraft(variantOf('freecell')), first, '3C');
  expect(facesLeft(draft, first)).toHaveLength(52);
  expect(facesLeft(draft, second)).not.toContain('3C');
  expect(facesLeft(draft, clubs)).toEqual(['AC', '2C']);
  expect(facesLeft(put(draft, clubs, '2C'), second)).toHaveLength(49);
});

test('a card is erased to a blank, a blank is taken away, and room is made for a card left out', () => {
  const slot = { pile: 1, depth: 1 };
  const draft = put(blankDraft(variantOf('klondike')), slot, '9C');
  expect(erase(draft, slot).piles[1]).toMatchObject({ down: [null], up: [null] });
  expect(erase(draft, { pile: 1, depth: 0 }).piles[1]).toMatchObject({ down: [], up: ['9C'] });
  expect(insert(draft, slot, false).piles[1]).toMatchObject({ down: [null], up: [null, '9C'] });
  expect(insert(draft, slot, true).piles[1]).toMatchObject({ down: [null, null], up: ['9C'] });
});
