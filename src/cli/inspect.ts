import { faceOf } from '../engine/card';
import { fullName } from '../engine/names';
import { formatMove } from '../engine/notation';
import { type AnyPile, type MaybeCard, pilesOfKind, topOf } from '../engine/pile';
import { type AnyPosition, withoutStandIns } from '../engine/position';
import { positionToJson } from '../engine/position-json';
import { legalMoves, safeMoves } from '../engine/rules';
import type { Question } from './question';

export const inspect: Question = (position) => {
  const legal = legalMoves(position).map(formatMove);
  const safe = safeMoves(position).map(formatMove);
  return {
    json: { ...positionToJson(position), legal, safe },
    text: `${drawPosition(withoutStandIns(position))}\n\nLegal: ${legal.join(' ') || 'none'}\nSafe:  ${safe.join(' ') || 'none'}`,
  };
};

/** The tops of the foundations, then a pile to a line under its id. */
function drawPosition({ variant, piles }: AnyPosition): string {
  const foundations = pilesOfKind(piles, 'foundation');
  const tops = foundations.map(topOf).map((card) => (card ? faceOf(card) : '--'));
  const base = variant.dealsBase ? [`(base ${foundations[0]?.base?.charAt(0)})`] : [];
  const others = piles.filter((pile) => !foundations.includes(pile));
  return [fullName(variant), '', ['F:', ...tops, ...base].join(' '), ...others.map(drawPile)].join('\n');
}

/** Deepest card first, with the face-down cards in brackets. One that was not entered is `??`. */
function drawPile({ id, down, up }: AnyPile): string {
  const faces = (cards: readonly MaybeCard[]): string => cards.map((card) => (card ? faceOf(card) : '??')).join(' ');
  return [`${id}:`, down.length > 0 && `[${faces(down)}]`, faces(up)].filter(Boolean).join(' ');
}
