import { SUITS } from '../engine/card';
import { formatMove } from '../engine/notation';
import { type Position, topOfFoundation } from '../engine/position';
import { legalMoves } from '../engine/rules';
import { safeMoves } from '../engine/safety';
import { rulesOf } from '../engine/variants';
import type { Question } from './question';

export const inspect: Question = (position) => {
  const legal = legalMoves(position).map(formatMove);
  const safe = safeMoves(position).map(formatMove);
  return {
    json: { ...position, legal, safe },
    text: `${drawPosition(position)}\n\nLegal: ${legal.join(' ') || 'none'}\nSafe:  ${safe.join(' ') || 'none'}`,
  };
};

/** A column to a line, deepest card first, with the face-down cards in brackets. */
function drawPosition(position: Position): string {
  const { name, tagline } = rulesOf(position.variant);
  const foundations = SUITS.map((suit) => topOfFoundation(position, suit) ?? '--');
  const columns = position.columns.map(({ down, up }, index) =>
    [`${index + 1}:`, ...(down.length > 0 ? [`[${down.join(' ')}]`] : []), ...up].join(' '),
  );
  return [`${name} (${tagline})`, '', `F: ${foundations.join(' ')}`, ...columns].join('\n');
}
