import type { Card } from '../../engine/card';
import { cardName, counted } from '../../engine/names';
import { type AnyPosition, groupOf, type Place, type Position, topOfColumn } from '../../engine/position';
import { applyMove, destinations } from '../../engine/rules';
import { rulesOf } from '../../engine/variants';
import { positionOf, type Turn } from '../game';
import type { Change } from '../state';

/** What a screen reader says of a change; nothing when the change is shown in words anyway. */
export function narrate({ state: { game }, event }: Change): string | undefined {
  switch (event.type) {
    case 'played':
      return narrateTurn(positionOf(game, game.cursor - 1), event.turn);
    case 'redone':
      return `Redone. ${narrateTurn(positionOf(game, game.cursor - 1), event.turn)}`;
    case 'undone':
      return `Undid the move of ${cardName(event.turn.moves[0].card)}.`;
    case 'finished':
      return `Auto-finish sent ${counted(event.turn.moves.length, 'card')} to the foundations.`;
    case 'restarted':
      return 'Back at the deal.';
    case 'opened':
      return `${rulesOf(game.variant).name}, deal ${game.seed}, ${game.cursor ? `after ${counted(game.cursor, 'move')}` : 'dealt'}.`;
    default:
      return undefined;
  }
}

export function narratePickUp(position: AnyPosition, card: Card): string {
  const places = destinations(position, card).map((place) => namePlace(position, place));
  const where = places.length > 0 ? `It can go to ${places.join(', or ')}.` : 'It has nowhere to go.';
  return `Picked up ${nameGroup(position, card)}. ${where}`;
}

function narrateTurn(start: Position, { moves }: Turn): string {
  const sentences: string[] = [];
  let before = start;
  for (const [index, move] of moves.entries()) {
    const lead = index === 0 ? 'Moved' : 'Auto-moved';
    sentences.push(`${lead} ${nameGroup(before, move.card)} to ${namePlace(before, move.to)}.`);
    const after = applyMove(before, move);
    const column = after.columns.findIndex(({ down }, at) => down.length !== before.columns[at]?.down.length);
    const turned = topOfColumn(after, column);
    if (turned) sentences.push(`Turned up ${cardName(turned)} in column ${column + 1}.`);
    before = after;
  }
  return sentences.join(' ');
}

function nameGroup(position: AnyPosition, card: Card): string {
  const carried = groupOf(position, card).length - 1;
  return carried > 0 ? `${cardName(card)} with ${counted(carried, 'card')} on it` : cardName(card);
}

function namePlace(position: AnyPosition, place: Place): string {
  if (place === 'F') return 'its foundation';
  const host = topOfColumn(position, place);
  return host ? `column ${place + 1}, on ${cardName(host)}` : `empty column ${place + 1}`;
}
