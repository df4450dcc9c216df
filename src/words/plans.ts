import type { Plan } from '../engine/advice';
import type { Card } from '../engine/card';
import { cardLabel } from '../engine/names';
import { type AnyPile, countCards, pileHolding, WASTE } from '../engine/pile';
import { type AnyPosition, countOnFoundations } from '../engine/position';
import { countCovered, gainOf } from '../engine/progress';
import { applyMoves } from '../engine/rules';
import { adviseMove } from './moves';
import { pileName } from './names';

const SMALL_NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

/** "Move 9♣ onto 10♥. In two more moves this turns a card in column 6." */
export function explainPlan(position: AnyPosition, plan: Plan): string {
  const [first, ...rest] = plan;
  if (!first) return '';
  const lead = rest.length === 0 ? 'This' : `In ${spelledOut(rest.length, 'more move')} this`;
  return `${adviseMove(position, first)} ${lead} ${describeGain(position, plan)}.`;
}

/** What a plan achieves: "turns a card in column 6". */
export function describeGain(start: AnyPosition, plan: Plan): string {
  const end = applyMoves(start, plan);
  switch (gainOf(start, end)) {
    case 'win':
      return 'wins the game';
    case 'turn-up': {
      const isTurned = (pile: AnyPile, at: number): boolean =>
        countCovered(pile) < countCovered(start.piles[at] as AnyPile);
      return `turns a card in ${pileName(end.piles.find(isTurned) as AnyPile)}`;
    }
    case 'taken': {
      const fromWaste = plan.find(({ from }) => from === WASTE)?.card;
      const isReserveLower = countCards(end.piles, 'reserve') < countCards(start.piles, 'reserve');
      return fromWaste && !isReserveLower
        ? `gets ${cardLabel(fromWaste)} out of the waste`
        : 'takes a card off the reserve';
    }
    case 'dealt':
      return start.variant.stock?.cardsPerDraw === 1 ? 'shows a new card' : 'brings new cards into play';
    default:
      return describeCardsUp(start, end, plan);
  }
}

function describeCardsUp(start: AnyPosition, end: AnyPosition, plan: Plan): string {
  const { deck, joins } = end.variant;
  if (joins) return 'completes a run';
  if (plan.length === 1) return `leaves ${spelledOut(deck.length - countOnFoundations(end), 'card')} to go`;
  const isUp = ({ piles }: AnyPosition, card: Card): boolean => pileHolding(piles, card)?.kind === 'foundation';
  const added = deck.filter((card) => isUp(end, card) && !isUp(start, card));
  const [card] = added;
  if (card && added.length === 1) return `puts ${cardLabel(card)} on its foundation`;
  return `adds ${spelledOut(added.length, 'card')} to the foundations`;
}

function spelledOut(count: number, noun: string): string {
  return `${SMALL_NUMBERS[count] ?? count} ${noun}${count === 1 ? '' : 's'}`;
}
