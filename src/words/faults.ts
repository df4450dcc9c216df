import { plural, select, t } from '@lingui/core/macro';
import type { Fault } from '../engine/fault';
import { cardLabel } from '../engine/names';
import type { BadLine } from '../engine/notation';
import { quote } from '../engine/outcome';
import { sentences } from './format';
import { suitName } from './names';

type FaultOf<Kind extends Fault['kind']> = Fault & { kind: Kind };

export function describeRefusal({ fault, undoHelps }: { fault: Fault; undoHelps: boolean }): string {
  return sentences(
    describeFault(fault),
    fault.kind === 'covered' && t`Only the top card plays.`,
    undoHelps && t`Undo takes the move back.`,
  );
}

export function describeFault(fault: Fault): string {
  const card = 'card' in fault ? cardLabel(fault.card) : '';
  const pile = 'pile' in fault ? fault.pile : '';
  switch (fault.kind) {
    case 'no-stock':
      return t`This game has no stock.`;
    case 'stock-empty':
      return t`The stock is empty.`;
    case 'one-pass':
      return t`The stock is empty, and the waste is not turned over in this game.`;
    case 'column-empty':
      return t`The stock does not deal while a column is empty.`;
    case 'too-few-to-deal':
      return t`The stock does not deal while a column is empty, and too few cards are left to fill them all.`;
    case 'one-way':
      return t`Foundations are one-way here.`;
    case 'one-card-at-a-time':
      return t`Only one card moves at a time here.`;
    case 'whole-runs-only':
      return t`Single cards do not go up. A whole run from King to Ace leaves by itself.`;
    case 'cell-to-cell':
      return t`A card does not move from cell to cell.`;
    case 'cell-full':
      return t`A cell holds one card.`;
    case 'gap-needs-king':
      return t`Only a King can fill an empty column.`;
    case 'king-needs-gap':
      return t`A King needs an empty column.`;
    case 'not-entered':
      return t`It turns up a card that the board does not give.`;
    case 'face-down':
      return t`${card} is face down.`;
    case 'already-there':
      return t`${card} is already there.`;
    case 'covered':
      return t`${card} has to be uncovered first.`;
    case 'starts-column':
      return t`${card} already starts a column.`;
    case 'nowhere':
      return t`${card} has nowhere to go.`;
    case 'not-in-pile':
      return t`${card} is not face up in pile ${pile}.`;
    case 'no-such-pile':
      return t`This game has no pile ${pile}.`;
    case 'too-few-cards':
      return t`Pile ${pile} has too few cards for that.`;
    case 'no-such-column': {
      const { columns } = fault;
      return plural(columns, { one: 'There is only # column.', other: 'There are only # columns.' });
    }
    case 'takes-no-card':
      return select(pile, {
        stock: 'No card can be put on the stock.',
        waste: 'No card can be put on the waste.',
        other: 'No card can be put on the reserve.',
      });
    case 'not-a-run': {
      const { run } = fault;
      if (run === 'one-suit') return t`${card} cannot lift: only a run of one suit moves together.`;
      if (run === 'any') return t`${card} cannot lift: only a run moves together.`;
      return t`${card} cannot lift: only a run down in alternating colours moves together.`;
    }
    case 'wrong-host':
      return describeWrongHost(fault);
    case 'out-of-turn': {
      const [suit, next] = [suitName(fault.suit), fault.next && cardLabel(fault.next)];
      return next ? t`The ${suit} foundation needs ${next} next.` : t`The ${suit} foundation is full.`;
    }
    case 'run-too-long':
      return describeLongRun(fault);
  }
}

function describeWrongHost({ rule, ...cards }: FaultOf<'wrong-host'>): string {
  const card = cardLabel(cards.card);
  if (!cards.host) return t`${card} cannot land on a face-down card.`;
  const host = cardLabel(cards.host);
  const isTwoWay = rule.ranks === 'either-way';
  switch (rule.suits) {
    case 'other-colour':
      return isTwoWay
        ? t`${card} needs a card one rank higher or lower, of the other colour, not ${host}.`
        : t`${card} needs a card one rank higher, of the other colour, not ${host}.`;
    case 'same-suit':
      return isTwoWay
        ? t`${card} needs a card one rank higher or lower, of the same suit, not ${host}.`
        : t`${card} needs a card one rank higher, of the same suit, not ${host}.`;
    case 'other-suit':
      return isTwoWay
        ? t`${card} needs a card one rank higher or lower, of any suit but its own, not ${host}.`
        : t`${card} needs a card one rank higher, of any suit but its own, not ${host}.`;
    case 'any-suit':
      return isTwoWay
        ? t`${card} needs a card one rank higher or lower, of any suit, not ${host}.`
        : t`${card} needs a card one rank higher, of any suit, not ${host}.`;
  }
}

function describeLongRun({ length, room, cells, gaps, toGap }: FaultOf<'run-too-long'>): string {
  return toGap
    ? t`Only ${plural(room, { one: '# card', other: '# cards' })} can move at once, not ${length}, with ${plural(cells, { one: '# free cell', other: '# free cells' })} and ${plural(gaps, { one: '# other empty column', other: '# other empty columns' })}.`
    : t`Only ${plural(room, { one: '# card', other: '# cards' })} can move at once, not ${length}, with ${plural(cells, { one: '# free cell', other: '# free cells' })} and ${plural(gaps, { one: '# empty column', other: '# empty columns' })}.`;
}

/** The first move of a written list that cannot be played, and why. */
export function describeBadLine(bad: BadLine): string {
  const { number, written } = bad;
  if (bad.kind === 'illegal') return sentences(t`Move ${number}, ${written}, is illegal:`, describeFault(bad.fault));
  const text = quote(written);
  return sentences(
    t`Move ${number} cannot be read: ${text} is not a move.`,
    bad.notation === 'one-deck' && t`Moves look like 9C-4 or AS-F.`,
    bad.notation === 'two-decks' && t`Moves look like 9C3-10 or AS4-F, with the card’s pile after it.`,
    bad.notation === 'standard' && t`In standard notation, moves look like 35, 3a or ah.`,
  );
}
