import type { Plan } from '../../engine/advice';
import { type Card, faceOf, hasCopies } from '../../engine/card';
import type { CardMove, Move } from '../../engine/move';
import { cardLabel, pileName } from '../../engine/names';
import { type AnyPile, countCards, pileById, pileHolding, topOf, WASTE } from '../../engine/pile';
import { type AnyPosition, countOnFoundations } from '../../engine/position';
import { countCovered, gainOf } from '../../engine/progress';
import { applyMoves, cardMoves } from '../../engine/rules';

const DRAWS = {
  draw: { noun: 'drawing from the stock', order: 'Draw from the stock' },
  turnOver: { noun: 'turning the waste over', order: 'Turn the waste over' },
  deal: { noun: 'dealing from the stock', order: 'Deal from the stock' },
};

const SMALL_NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

/** "9♣ onto 10♥". Where copies of those cards could do the same: "9♣ from column 2 onto 10♥ in column 5". */
export function describeMove(position: AnyPosition, move: Move): string {
  if (!move.card) return DRAWS[kindOfDraw(position)].noun;
  const source = pileHolding(position.piles, move.card) as AnyPile;
  const target = pileById(position.piles, move.to);
  const host = topOf(target);
  const alike = movesAlike(position, move);

  const origin = source.kind === 'column' ? pileName(source) : `the ${source.kind}`;
  const card = cardLabel(move.card) + (alike.some(({ from }) => from !== move.from) ? ` from ${origin}` : '');
  if (!target) return `${card} to its foundation`;
  const back = source.kind === 'foundation' ? ' back' : '';
  if (!host) return `${card}${back} to ${target.kind === 'column' ? 'empty ' : ''}${pileName(target)}`;
  const where = alike.some(({ to }) => to !== move.to) ? ` in ${pileName(target)}` : '';
  return `${card}${back} onto ${cardLabel(host)}${where}`;
}

/** With two decks, the legal moves that put the same face on the same face. */
function movesAlike(position: AnyPosition, move: CardMove): CardMove[] {
  if (!hasCopies(move.card)) return [];
  const facesOf = ({ card, to }: CardMove): string => {
    const host = topOf(pileById(position.piles, to));
    return `${faceOf(card)} ${host ? faceOf(host) : to}`;
  };
  return cardMoves(position).filter((other) => facesOf(other) === facesOf(move));
}

function kindOfDraw({ piles }: AnyPosition): keyof typeof DRAWS {
  if (!pileById(piles, WASTE)) return 'deal';
  return countCards(piles, 'stock') > 0 ? 'draw' : 'turnOver';
}

/** "Move 9♣ onto 10♥. In two more moves this turns a card in column 6." */
export function explainPlan(position: AnyPosition, plan: Plan): string {
  const [first, ...rest] = plan;
  if (!first) return '';
  const advice = first.card ? `Move ${describeMove(position, first)}` : DRAWS[kindOfDraw(position)].order;
  const lead = rest.length === 0 ? 'This' : `In ${spelledOut(rest.length, 'more move')} this`;
  return `${advice}. ${lead} ${describeGain(position, plan)}.`;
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
