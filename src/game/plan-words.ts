import type { Plan } from '../engine/advice';
import { cardLabel, counted } from '../engine/names';
import { type AnyPosition, isWon, type Move, placeOf, topOfColumn } from '../engine/position';
import { moveGroup } from '../engine/rules';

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
  const more = rest.length < SMALL_NUMBERS.length ? `${SMALL_NUMBERS[rest.length]} more` : `${rest.length} more`;
  const lead = rest.length === 0 ? 'This' : `In ${more} move${rest.length === 1 ? '' : 's'} this`;
  return `Move ${describeMove(position, first)}. ${lead} ${describeGain(position, plan)}.`;
}

function describeGain(start: AnyPosition, plan: Plan): string {
  const end = plan.reduce<AnyPosition>(moveGroup, start);
  if (isWon(end)) return 'wins the game';
  const turned = end.columns.findIndex(({ down, up }) => down.length > 0 && up.length === 0);
  if (turned >= 0) return `turns a card in column ${turned + 1}`;
  const last = plan[plan.length - 1];
  if (plan.length > 1 && last?.to === 'F') return `frees ${cardLabel(last.card)} for its foundation`;
  return `leaves ${counted(
    end.columns.reduce((count, { down, up }) => count + down.length + up.length, 0),
    'card',
  )} to go`;
}
