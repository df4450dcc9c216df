import type { Plan } from '../../engine/advice';
import { DECK } from '../../engine/card';
import { cardLabel } from '../../engine/names';
import { type AnyPosition, countOnFoundations, isWon, type Move, placeOf, topOfColumn } from '../../engine/position';
import { moveGroup } from '../../engine/rules';

const SMALL_NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

/** "9♣ onto 10♥" */
export function describeMove(position: AnyPosition, { card, to }: Move): string {
  if (to === 'F') return `${cardLabel(card)} to its foundation`;
  const host = topOfColumn(position, to);
  const back = placeOf(position, card) === 'F' ? ' back' : '';
  return `${cardLabel(card)}${back} ${host ? `onto ${cardLabel(host)}` : `to empty column ${to + 1}`}`;
}

/** "Move 9♣ onto 10♥. In two more moves this turns a card in column 6." */
export function explainPlan(position: AnyPosition, plan: Plan): string {
  const [first, ...rest] = plan;
  if (!first) return '';
  const lead = rest.length === 0 ? 'This' : `In ${spelledOut(rest.length, 'more move')} this`;
  return `Move ${describeMove(position, first)}. ${lead} ${describeGain(position, plan)}.`;
}

function describeGain(start: AnyPosition, plan: Plan): string {
  const end = plan.reduce<AnyPosition>(moveGroup, start);
  if (isWon(end)) return 'wins the game';
  const turned = end.columns.findIndex(({ down, up }) => down.length > 0 && up.length === 0);
  if (turned >= 0) return `turns a card in column ${turned + 1}`;
  if (plan.length === 1) return `leaves ${spelledOut(DECK.length - countOnFoundations(end), 'card')} to go`;
  const added = DECK.filter((card) => placeOf(end, card) === 'F' && placeOf(start, card) !== 'F');
  const [card] = added;
  if (card && added.length === 1) return `puts ${cardLabel(card)} on its foundation`;
  return `adds ${spelledOut(added.length, 'card')} to the foundations`;
}

function spelledOut(count: number, noun: string): string {
  return `${SMALL_NUMBERS[count] ?? count} ${noun}${count === 1 ? '' : 's'}`;
}
