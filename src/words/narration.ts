import { plural, t } from '@lingui/core/macro';
import { type Card, KING, suitOf } from '../engine/card';
import type { CardMove, Move, Place } from '../engine/move';
import { countCards, type Pile, pileById, STOCK, topOf, WASTE } from '../engine/pile';
import { type AnyPosition, countOnFoundations, groupOf, type Position } from '../engine/position';
import { applyMove, movesOf } from '../engine/rules';
import { type Game, positionOf, type Turn } from '../game/game';
import { type Change, shownGame } from '../game/state';
import { formatList, sentences } from './format';
import { cardName, suitName, variantName } from './names';

/** What a screen reader says of a change; nothing when the change is shown in words anyway. */
export function narrate({ state, event }: Change): string | undefined {
  const game = shownGame(state);
  const before = positionOf(game, game.cursor - 1);
  switch (event.type) {
    case 'played':
      return narrateTurn(before, event.turn);
    case 'redone':
      return sentences(t`Redone.`, narrateTurn(before, event.turn));
    case 'undone':
      return narrateUndo(event.turn);
    case 'finished': {
      const count = before.variant.deck.length - countOnFoundations(before);
      return t`Auto-finish sent ${plural(count, { one: '# card', other: '# cards' })} to the foundations.`;
    }
    case 'restarted':
      return t`Back at the deal.`;
    case 'opened':
      return narrateOpening(game);
    default:
      return undefined;
  }
}

function narrateOpening({ start, seed, board, cursor: moves }: Game): string {
  const game = variantName(start.variant);
  if (board) return t`${game}, your own deal.`;
  if (moves === 0) return t`${game}, deal ${seed}, dealt.`;
  return t`${game}, deal ${seed}, after ${plural(moves, { one: '# move', other: '# moves' })}.`;
}

export function narratePickUp(position: AnyPosition, card: Card): string {
  const cards = nameGroup(position, card);
  const all = movesOf(position, card).map(({ to }) => namePlace(position, to));
  const places = formatList(all, 'or');
  return sentences(t`Picked up ${cards}.`, places ? t`It can go to ${places}.` : t`It has nowhere to go.`);
}

function narrateUndo({ moves: [move] }: Turn): string {
  const card = move.card && cardName(move.card);
  return card ? t`Undid the move of ${card}.` : t`Undid the draw.`;
}

function narrateTurn(start: Position, { moves }: Turn): string {
  const said: (string | undefined)[] = [];
  let before = start;
  for (const [index, move] of moves.entries()) {
    const after = applyMove(before, move);
    said.push(move.card ? narrateMove(before, move, index > 0) : narrateDraw(before, after));
    said.push(...after.piles.map((pile, at) => narrateSequel(before.piles[at] as Pile, pile, move)));
    before = after;
  }
  return sentences(...said);
}

function narrateMove(position: Position, { card, to }: CardMove, isAutomatic: boolean): string {
  const [cards, place] = [nameGroup(position, card), namePlace(position, to)];
  return isAutomatic ? t`Auto-moved ${cards} to ${place}.` : t`Moved ${cards} to ${place}.`;
}

function narrateDraw(before: Position, after: Position): string {
  const [stock, left] = [pileById(before.piles, STOCK)?.down ?? [], countCards(after.piles, 'stock')];
  if (left > stock.length) {
    return t`Turned the waste over: ${plural(left, { one: '# card', other: '# cards' })} in the stock.`;
  }
  const drawn = stock.slice(left).reverse();
  const cards = formatList(drawn.map(cardName), 'commas');
  const toWaste = drawn.length > 1 ? t`Drew ${cards}, the last on top.` : t`Drew ${cards}.`;
  return sentences(
    pileById(after.piles, WASTE) ? toWaste : t`Dealt, from the left, ${cards}.`,
    plural(left, { one: '# card left in the stock.', other: '# cards left in the stock.' }),
  );
}

/** What a move did to a pile by itself: a card turned up, a run left, a gap was filled. */
function narrateSequel(before: Pile, after: Pile, move: Move): string | undefined {
  const top = topOf(after);
  if (!top || after === before) return undefined;
  const [card, suit, column] = [cardName(top), suitName(suitOf(top)), after.id];
  if (after.down.length < before.down.length) {
    return after.kind === 'column' ? t`Turned up ${card} in column ${column}.` : t`Turned up ${card} in reserve.`;
  }
  if (after.kind === 'foundation' && after.up.length - before.up.length === KING) {
    return t`A whole run of ${suit} left the table.`;
  }
  if (after.id !== move.from) return undefined;
  if (after.kind === 'waste') return t`${card} is now on top of the waste.`;
  return before.up.includes(top) ? undefined : t`${card} filled column ${column}.`;
}

function nameGroup(position: AnyPosition, lifted: Card): string {
  const [card, carried] = [cardName(lifted), groupOf(position, lifted).length - 1];
  return carried > 0 ? t`${card} with ${plural(carried, { one: '# card', other: '# cards' })} on it` : card;
}

/** It always follows "to", so a translation can give it the case that this needs. */
function namePlace({ piles }: AnyPosition, place: Place): string {
  const pile = pileById(piles, place);
  if (!pile) return t({ message: 'its foundation', comment: 'Where a card goes: “Moved … to …”' });
  const top = topOf(pile);
  const host = top && cardName(top);
  if (host) return t({ message: `column ${place}, on ${host}`, comment: 'Where a card goes: “Moved … to …”' });
  return pile.kind === 'cell'
    ? t({ message: `empty cell ${place}`, comment: 'Where a card goes: “Moved … to …”' })
    : t({ message: `empty column ${place}`, comment: 'Where a card goes: “Moved … to …”' });
}
