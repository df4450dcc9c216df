import { i18n } from '@lingui/core';
import { plural, t } from '@lingui/core/macro';
import { DRAW, type Move } from '../engine/move';
import { cardLabel } from '../engine/names';
import { type PileId, pileById, pilesOfKind, RESERVE, STOCK, WASTE } from '../engine/pile';
import type { Position } from '../engine/position';
import type { ReviewSummary } from '../game/records/results';
import type { MoveReview } from '../game/review/reviewer';
import { formatList, formatShare, sentences } from './format';
import { describeKind, describeReason } from './mistakes';
import { describeMove } from './moves';

/** Luck of fewer points than this, over a whole game, is called even. */
const EVEN_LUCK = 0.1;
const CARDS_NAMED = 10;

/** "62%". A small chance gets a decimal, and only a certain one is rounded to 0% or 100%. */
export function formatChance(chance: number): string {
  const shown = chance > 0 && chance < 1 ? Math.min(Math.max(chance, 0.001), 0.99) : chance;
  return formatShare(shown, shown < 0.095 ? 1 : 0);
}

/** "+7" or "−21": a change of the chance, in points. */
export function formatPoints(change: number): string {
  const maximumFractionDigits = Math.abs(change) < 0.05 ? 1 : 0;
  return i18n.number(100 * change, { signDisplay: 'exceptZero', maximumFractionDigits }).replace('-', '−');
}

export function gradeName({ grade, isOnlyGood }: Pick<MoveReview, 'grade' | 'isOnlyGood'>): string {
  if (isOnlyGood) return t`Only good move`;
  return { good: t`Good`, inaccuracy: t`Inaccuracy`, mistake: t`Mistake`, blunder: t`Blunder` }[grade];
}

/** "Blunder: 4♠ onto 5♥.", and then the better move, if it has been graded. */
export function headlineOf(reviewed: MoveReview): string[] {
  const { position, grade, isOnlyGood, isDecision, plan } = reviewed;
  const move = describeMove(position, reviewed.move);
  if (!isDecision) return [t`Played: ${move}.`];
  if (grade === 'good') return [isOnlyGood ? t`The only good move: ${move}.` : t`Good: ${move}.`];
  const better = describeOpening(position, plan);
  const graded = { inaccuracy: t`Inaccuracy: ${move}.`, mistake: t`Mistake: ${move}.`, blunder: t`Blunder: ${move}.` };
  return [graded[grade], t`Better: ${better}.`];
}

/** A line's first move. Drawing from an endless stock is named by the card that it is for. */
export function describeOpening(position: Position, [first = DRAW, ...rest]: readonly Move[]): string {
  const wanted = !first.card && position.variant.stock?.isEndless ? rest.find(({ card }) => card) : undefined;
  if (!wanted?.card || wanted.from !== WASTE) return describeMove(position, first);
  const card = cardLabel(wanted.card);
  return t`drawing until ${card} shows`;
}

/** Why a move was graded, with its lesson; or else what there is to say of a good one. */
export function commentOn(reviewed: MoveReview): string {
  const { grade, reason, isOnlyGood, luck, scale } = reviewed;
  if (reason) return sentences(describeReason(reason), describeKind(reason.kind).lesson);
  if (grade !== 'good') return describeChances(reviewed);
  const cards = luck > 0 ? t`The cards were kind here.` : t`The cards were against you here.`;
  return sentences(describeGoodMove(reviewed), Math.abs(luck) >= EVEN_LUCK * scale && !isOnlyGood && cards);
}

function describeGoodMove({ cost, isOnlyGood, isDecision }: MoveReview): string {
  if (isOnlyGood) return t`Any other would have been a mistake.`;
  if (!isDecision) return t`Little hung on it.`;
  return cost === 0 ? t`Hint finds nothing better.` : t`It was about as good as the best.`;
}

/** "It left a chance of 41%, and the best move 62%." */
export function describeChances({ chance, cost }: MoveReview): string {
  const [kept, best] = [formatChance(chance - cost), formatChance(chance)];
  return t`It left a chance of ${kept}, and the best move ${best}.`;
}

/** A step of the graph, in words. */
export function describeStep({ chance, cost, luck, showsCard }: MoveReview): string {
  const [before, move, cards] = [formatChance(chance), formatPoints(-cost), formatPoints(luck)];
  return showsCard
    ? t`Chance ${before}, then ${move} for the move and ${cards} for the cards.`
    : t`Chance ${before}, then ${move} for the move.`;
}

/** A whole game in one sentence. */
export function sumUp({ accuracy: share, luck, decisions }: ReviewSummary): string {
  if (decisions === 0) return t`No move so far could have changed much.`;
  // Only a game in which nothing was thrown away is rounded up to 100%.
  const accuracy = formatShare(Math.floor(100 * share + 1e-9) / 100);
  const points = Math.round(100 * Math.abs(luck));
  if (Math.abs(luck) < EVEN_LUCK) return t`Your accuracy was ${accuracy}, and luck played little part.`;
  return luck > 0
    ? t`Your accuracy was ${accuracy}, and the cards gave you ${plural(points, { one: '# point', other: '# points' })}.`
    : t`Your accuracy was ${accuracy}, and the cards took ${plural(points, { one: '# point', other: '# points' })}.`;
}

/** "1 blunder and 2 mistakes." */
export function describeTally({ blunders, mistakes, inaccuracies, decisions }: ReviewSummary): string {
  const counts = [
    blunders > 0 && plural(blunders, { one: '# blunder', other: '# blunders' }),
    mistakes > 0 && plural(mistakes, { one: '# mistake', other: '# mistakes' }),
    inaccuracies > 0 && plural(inaccuracies, { one: '# inaccuracy', other: '# inaccuracies' }),
  ].filter((count) => count !== false);
  if (counts.length > 0) return `${formatList(counts)}.`;
  return decisions > 0 ? t`No mistakes.` : '';
}

/** The table can only show the hidden cards of its columns, so the next of a stock or a reserve are named. */
export function describeHidden({ piles }: Position): string {
  const nextIn = (id: PileId): string =>
    (pileById(piles, id)?.down ?? []).slice(-CARDS_NAMED).reverse().map(cardLabel).join(' ');
  const [stock, reserve] = [nextIn(STOCK), nextIn(RESERVE)];
  return sentences(
    pilesOfKind(piles, 'column').some(({ down }) => down.length > 0) && t`The shaded cards were face down.`,
    reserve ? t`Next in the reserve: ${reserve}.` : stock && t`Next in the stock: ${stock}.`,
  );
}
