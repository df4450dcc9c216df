import { type Card, KING, suitOf } from '../../engine/card';
import type { Move, Place } from '../../engine/move';
import { cardName, counted, pileName, SUIT_NAMES } from '../../engine/names';
import { countCards, type Pile, pileById, STOCK, topOf, WASTE } from '../../engine/pile';
import { type AnyPosition, countOnFoundations, groupOf, type Position } from '../../engine/position';
import { applyMove, movesOf } from '../../engine/rules';
import { variantOf } from '../../variants';
import { positionOf, type Turn } from '../game';
import { type Change, shownGame } from '../state';

/** What a screen reader says of a change; nothing when the change is shown in words anyway. */
export function narrate({ state, event }: Change): string | undefined {
  const game = shownGame(state);
  switch (event.type) {
    case 'played':
      return narrateTurn(positionOf(game, game.cursor - 1), event.turn);
    case 'redone':
      return `Redone. ${narrateTurn(positionOf(game, game.cursor - 1), event.turn)}`;
    case 'undone':
      return narrateUndo(event.turn);
    case 'finished':
      return `Auto-finish sent ${counted(variantOf(game.variant).deck.length - countOnFoundations(positionOf(game, game.cursor - 1)), 'card')} to the foundations.`;
    case 'restarted':
      return 'Back at the deal.';
    case 'opened':
      return `${variantOf(game.variant).name}, deal ${game.seed}, ${game.cursor ? `after ${counted(game.cursor, 'move')}` : 'dealt'}.`;
    default:
      return undefined;
  }
}

export function narratePickUp(position: AnyPosition, card: Card): string {
  const places = movesOf(position, card).map(({ to }) => namePlace(position, to));
  const where = places.length > 0 ? `It can go to ${places.join(', or ')}.` : 'It has nowhere to go.';
  return `Picked up ${nameGroup(position, card)}. ${where}`;
}

function narrateUndo({ moves: [{ card }] }: Turn): string {
  return card ? `Undid the move of ${cardName(card)}.` : 'Undid the draw.';
}

function narrateTurn(start: Position, { moves }: Turn): string {
  const sentences: string[] = [];
  let before = start;
  for (const [index, move] of moves.entries()) {
    const after = applyMove(before, move);
    const lead = index === 0 ? 'Moved' : 'Auto-moved';
    if (move.card) sentences.push(`${lead} ${nameGroup(before, move.card)} to ${namePlace(before, move.to)}.`);
    else sentences.push(narrateDraw(before, after));
    sentences.push(...after.piles.flatMap((pile, at) => narrateSequel(before.piles[at] as Pile, pile, move) ?? []));
    before = after;
  }
  return sentences.join(' ');
}

function narrateDraw(before: Position, after: Position): string {
  const [stock, left] = [pileById(before.piles, STOCK)?.down ?? [], countCards(after.piles, 'stock')];
  if (left > stock.length) return `Turned the waste over: ${counted(left, 'card')} in the stock.`;
  const drawn = stock.slice(left).reverse().map(cardName).join(', ');
  const top = topOf(pileById(after.piles, WASTE));
  const cards = top
    ? `Drew ${drawn}${stock.length - left > 1 ? ', the last on top' : ''}`
    : `Dealt, from the left, ${drawn}`;
  return `${cards}. ${counted(left, 'card')} left in the stock.`;
}

/** What a move did to a pile by itself: a card turned up, a run left, a gap was filled. */
function narrateSequel(before: Pile, after: Pile, move: Move): string | undefined {
  const top = topOf(after);
  if (!top || after === before) return undefined;
  if (after.down.length < before.down.length) return `Turned up ${cardName(top)} in ${pileName(after)}.`;
  if (after.kind === 'foundation' && after.up.length - before.up.length === KING) {
    return `A whole run of ${SUIT_NAMES[suitOf(top)]} left the table.`;
  }
  if (after.id !== move.from) return undefined;
  if (after.kind === 'waste') return `${cardName(top)} is now on top of the waste.`;
  return before.up.includes(top) ? undefined : `${cardName(top)} filled ${pileName(after)}.`;
}

function nameGroup(position: AnyPosition, card: Card): string {
  const carried = groupOf(position, card).length - 1;
  return carried > 0 ? `${cardName(card)} with ${counted(carried, 'card')} on it` : cardName(card);
}

function namePlace({ piles }: AnyPosition, place: Place): string {
  const pile = pileById(piles, place);
  if (!pile) return 'its foundation';
  const host = topOf(pile);
  return host ? `${pileName(pile)}, on ${cardName(host)}` : `empty ${pileName(pile)}`;
}
