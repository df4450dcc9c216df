import { t } from '@lingui/core/macro';
import type { MoveReview } from '../../game/review/reviewer';
import { summarise } from '../../game/review/summary';
import { formatCount } from '../../words/format';
import { describeMove } from '../../words/moves';
import { formatChance, formatPoints, gradeName, sumUp } from '../../words/review';
import { aside, closingButton, figureList, openDialog, paragraph, section } from '../dialogs/dialog';
import { type Action, el, withCards } from '../dom';
import { dotOf } from './graph';

interface Report {
  readonly moves: readonly MoveReview[];
  readonly isComplete: boolean;
  /** What is proved of the game, in words. */
  readonly proof?: string;
  readonly actions: readonly (Action | false)[];
  goTo(index: number): void;
}

/** The marked moves, the graph in words, and what the figures mean. */
export function openReport({ moves, isComplete, proof, actions, goTo }: Report): void {
  const summary = summarise(moves);
  const marked = [...moves.entries()].filter(([, { grade, isOnlyGood }]) => grade !== 'good' || isOnlyGood);
  const everyMove = el('details', {}, el('summary', {}, t`The graph as a table`));
  everyMove.addEventListener('toggle', () => everyMove.append(tableOf(moves)), { once: true });
  openDialog({
    title: t`All moves`,
    className: 'review-report',
    body: [
      paragraph(isComplete ? sumUp(summary) : t`The review is not finished yet.`),
      proof && paragraph(...withCards(proof)),
      figureList([
        [t`Blunders`, formatCount(summary.blunders)],
        [t`Mistakes`, formatCount(summary.mistakes)],
        [t`Inaccuracies`, formatCount(summary.inaccuracies)],
      ]),
      marked.length > 0 &&
        section(
          t`Marked moves`,
          el('div', { class: 'stack' }, ...marked.map(([index, move]) => rowOf(index, move, goTo))),
        ),
      everyMove,
      aside(
        t`The chance is how often following hints wins, from what you could know at the time. On the graph, red is what a move cost, and blue what the cards then gave or took, in points of that chance.`,
      ),
    ],
    actions,
  });
}

function rowOf(index: number, reviewed: MoveReview, goTo: (index: number) => void): HTMLElement {
  const [number, grade] = [index + 1, gradeName(reviewed)];
  const row = closingButton({ label: t`Move ${number}: ${grade}`, run: () => goTo(index) });
  row.prepend(dotOf(reviewed));
  row.append(
    el('b', {}, reviewed.grade === 'good' ? '' : formatPoints(-reviewed.cost)),
    el('small', {}, ...withCards(describeMove(reviewed.position, reviewed.move))),
  );
  return row;
}

function tableOf(moves: readonly MoveReview[]): HTMLElement {
  const heads = [t`Move`, t`Chance`, t`You`, t`Cards`].map((name) => el('th', { scope: 'col' }, name));
  const rows = moves.map(({ position, move, chance, cost, luck, showsCard }, index) =>
    el(
      'tr',
      {},
      el('th', { scope: 'row' }, `${index + 1}. `, ...withCards(describeMove(position, move))),
      ...[formatChance(chance), formatPoints(-cost), showsCard && formatPoints(luck)].map((text) => el('td', {}, text)),
    ),
  );
  return el('table', {}, el('thead', {}, el('tr', {}, ...heads)), el('tbody', {}, ...rows));
}
