import { faceOf } from '../engine/card';
import { fullName } from '../engine/names';
import { formatMove } from '../engine/notation';
import { pilesOfKind } from '../engine/pile';
import type { Position } from '../engine/position';
import { positionToJson } from '../engine/position-json';
import { legalMoves, safeMoves } from '../engine/rules';
import type { Question } from './question';

export const inspect: Question = (position) => {
  const legal = legalMoves(position).map(formatMove);
  const safe = safeMoves(position).map(formatMove);
  return {
    json: { ...positionToJson(position), legal, safe },
    text: `${drawPosition(position)}\n\nLegal: ${legal.join(' ') || 'none'}\nSafe:  ${safe.join(' ') || 'none'}`,
  };
};

/** A pile to a line, deepest card first, with the face-down cards in brackets. */
function drawPosition(position: Position): string {
  const { variant, piles } = position;
  const foundations = pilesOfKind(piles, 'foundation').map((pile) => pile.up.map(faceOf).at(-1) ?? '--');
  const others = piles
    .filter(({ kind }) => kind !== 'foundation')
    .map(({ id, down, up }) =>
      [`${id}:`, ...(down.length > 0 ? [`[${down.map(faceOf).join(' ')}]`] : []), ...up.map(faceOf)].join(' '),
    );
  return [fullName(variant), '', `F: ${foundations.join(' ')}`, ...others].join('\n');
}
