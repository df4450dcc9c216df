import { plural, t } from '@lingui/core/macro';
import type { Plan } from '../engine/advice';
import { cardLabel } from '../engine/names';
import { type AnyPosition, hasUnseenStock } from '../engine/position';
import { applyMoves } from '../engine/rules';
import { drawnFor, type Purpose, purposeOf, type Wait, waitOf } from '../game/coach/aims';
import { sentences } from './format';
import { adviseMove, describeMove } from './moves';

/** "Move 9♣ onto 10♥. In 2 more moves this turns a card in column 6." */
export function explainPlan(position: AnyPosition, plan: Plan): string {
  const [first] = plan;
  if (!first) return '';
  if (hasUnseenStock(position))
    return sentences(adviseMove(position, first), t`Hint can plan once the whole stock has been entered.`);
  const purpose = describePurpose(purposeOf(position, plan));
  const wanted = drawnFor(position, plan);
  if (!wanted) return sentences(adviseMove(position, first), purpose);

  const card = cardLabel(wanted.card);
  const move = describeMove(applyMoves(position, plan.slice(0, plan.indexOf(wanted))), wanted);
  const wait = waitOf(position, plan);
  const order = t`Go through the stock until ${card} shows, and play it: ${move}.`;
  return sentences(order, purpose, wait && describeWait(position, wait, card));
}

function describeWait(position: AnyPosition, wait: Wait, card: string): string {
  const move = describeMove(position, wait.move);
  switch (wait.kind) {
    case 'hides':
      return t`Not yet: ${move}. After that, ${card} would not come up.`;
    case 'blocks':
      return t`Not yet: ${move}. That would leave ${card} without its place.`;
    case 'keeps':
      return t`This can wait: ${move}.`;
  }
}

function describePurpose({ aim, moreMoves: moves }: Purpose): string {
  const card = 'card' in aim ? cardLabel(aim.card) : '';
  const column = 'pile' in aim ? aim.pile : '';
  switch (aim.kind) {
    case 'win':
      return plural(moves, {
        0: 'This wins the game.',
        one: 'In one more move this wins the game.',
        other: 'In # more moves this wins the game.',
      });
    case 'turn-up':
      return plural(moves, {
        0: `This turns a card in column ${column}.`,
        one: `In one more move this turns a card in column ${column}.`,
        other: `In # more moves this turns a card in column ${column}.`,
      });
    case 'from-waste':
      return plural(moves, {
        0: `This gets ${card} out of the waste.`,
        one: `In one more move this gets ${card} out of the waste.`,
        other: `In # more moves this gets ${card} out of the waste.`,
      });
    case 'reserve':
      return plural(moves, {
        0: 'This takes a card off the reserve.',
        one: 'In one more move this takes a card off the reserve.',
        other: 'In # more moves this takes a card off the reserve.',
      });
    case 'run':
      return plural(moves, {
        0: 'This completes a run.',
        one: 'In one more move this completes a run.',
        other: 'In # more moves this completes a run.',
      });
    case 'join':
      return plural(moves, {
        0: `This joins ${card} to its own suit.`,
        one: `In one more move this joins ${card} to its own suit.`,
        other: `In # more moves this joins ${card} to its own suit.`,
      });
    case 'empty-column':
      return plural(moves, {
        0: `This empties column ${column}.`,
        one: `In one more move this empties column ${column}.`,
        other: `In # more moves this empties column ${column}.`,
      });
    case 'card-up':
      return plural(moves, {
        0: `This puts ${card} on its foundation.`,
        one: `In one more move this puts ${card} on its foundation.`,
        other: `In # more moves this puts ${card} on its foundation.`,
      });
    case 'cards-up':
      return plural(aim.count, {
        one: 'This leads to # more card on the foundations.',
        other: 'This leads to # more cards on the foundations.',
      });
    case 'free-cell': {
      const cell = aim.pile;
      return t`This frees cell ${cell}.`;
    }
    case 'uncover':
      return t`This uncovers ${card}.`;
    case 'next-up':
      return t`Then ${card} can follow it.`;
    case 'safe':
      return t`It is no longer needed on the table.`;
    case 'suit-done':
      return t`This completes the suit.`;
    case 'new-card':
      return t`This shows a new card.`;
    case 'new-cards':
      return t`This brings new cards into play.`;
    case 'fill-gaps':
      return t`Every column needs a card before the next deal.`;
    case 'prepare':
      return t`This gets the table ready for new cards.`;
  }
}
