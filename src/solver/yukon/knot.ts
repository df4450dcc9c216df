import type { Knot } from '../../engine/advice';
import { DECK, KING } from '../../engine/card';
import type { Position } from '../../engine/position';
import { YukonBoard } from './board';
import { DeadEndTest } from './dead-end-test';
import { FOUNDATION } from './packed-move';
import { CARDS, SUIT } from './tables';

/** Where the dead-end test fails: of the cards that can be uncovered but never moved, the easiest to explain. */
export function findKnot(position: Position): Knot | undefined {
  const board = new YukonBoard(position);
  const test = new DeadEndTest(board);
  if (test.run()) return undefined;

  const cards = Array.from({ length: CARDS }, (_, card) => card).filter((card) => board.piles[card] !== FOUNDATION);
  const knots = cards
    .filter((card) => test.isClear(card) && !test.isLoose(card))
    .map((card) => {
      const lower = cards.filter((other) => SUIT[other] === SUIT[card] && other < card && !test.isClear(other));
      const awaited = lower.find((other) => board.carries(other, card)) ?? lower[0]!;
      const hosts = board.tables.hosts[card]!;
      // A knot within one column can be seen at a glance. A King's depends on the whole table.
      const elsewhere = [...hosts, awaited].filter((other) => !board.carries(other, card)).length;
      return { card, hosts, awaited, obscurity: elsewhere + (card % KING === KING - 1 ? 2 : 0) };
    });
  const { card, hosts, awaited } = knots.sort((a, b) => a.obscurity - b.obscurity)[0]!;
  return {
    card: DECK[card]!,
    hosts: hosts.map((host) => DECK[host]!),
    fillsGap: board.tables.fills[card] === 1,
    awaited: DECK[awaited]!,
  };
}
