import { plural, t } from '@lingui/core/macro';
import type { Improvement } from '../../game/records/improvement';
import type { MistakeKind } from '../../game/review/reasons';
import { formatList, formatShare } from '../../words/format';
import { describeKind } from '../../words/mistakes';
import { formatPoints } from '../../words/review';
import { el } from '../dom';
import { aside, closingButton, section } from './dialog';

/** "Am I improving?": a bar for each game's accuracy and luck, and the commonest kinds of mistake. */
export function improvementSection(
  { games, halves, meanLuck, kinds }: Improvement,
  practise: (kind: string) => void,
): HTMLElement {
  const accuracies = games.map(({ accuracy }) => accuracy);
  const lucks = games.map(({ luck }) => luck);
  const [list, swings] = [
    formatList(
      accuracies.map((share) => formatShare(share)),
      'commas',
    ),
    formatList(lucks.map(formatPoints), 'commas'),
  ];
  const [before = '', now = ''] = (halves ?? [0, accuracies.at(-1) ?? 0]).map((share) => formatShare(share));
  const points = formatPoints(meanLuck);
  return section(
    t`Am I improving?`,
    chart('accuracy', t`Accuracy in each game, oldest first: ${list}`, accuracies),
    aside(halves ? t`Accuracy: ${now} lately, and ${before} before that.` : t`Accuracy: ${now} in your last game.`),
    lucks.some(Boolean) && chart('luck', t`Luck in each game, in points, oldest first: ${swings}`, lucks),
    lucks.some(Boolean) && aside(t`Luck, in points of chance for each game: ${points}.`),
    ...kinds.map(([kind, count]) => kindRow(kind, count, practise)),
  );
}

/** Luck is drawn up and down from a line through the middle. */
function chart(name: 'accuracy' | 'luck', label: string, values: readonly number[]): HTMLElement {
  const bars = values.map((value) => {
    const bar = el('i', { class: value < 0 ? 'bar below' : 'bar' });
    bar.style.height = `max(2px, ${(name === 'luck' ? 50 : 100) * Math.min(Math.abs(value), 1)}%)`;
    return bar;
  });
  return el('div', { class: `chart ${name}`, role: 'img', 'aria-label': label }, ...bars);
}

function kindRow(kind: string, count: number, practise: (kind: string) => void): HTMLElement {
  const { name, lesson } = describeKind(kind as MistakeKind);
  const heading = t`${name}: ${plural(count, { one: 'once', other: '# times' })}`;
  const action = closingButton({ label: t`Practise`, run: () => practise(kind) });
  action.setAttribute('aria-label', t`Practise: ${name}`);
  return el('div', { class: 'kind' }, el('div', {}, el('b', {}, heading), aside(lesson)), action);
}
