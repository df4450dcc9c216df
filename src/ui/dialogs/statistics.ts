import { plural, t } from '@lingui/core/macro';
import { isSameDeal } from '../../engine/deal';
import { NORMAL_BUDGET } from '../../game/coach/coach';
import type { Result } from '../../game/records/results';
import { latest } from '../../game/records/statistics';
import { dealPosition } from '../../variants';
import { button, el } from '../dom';
import type { Needs } from '../parts';
import { reviewRecentGames } from '../review/keep';
import { aside, openDialog, paragraph } from './dialog';
import { type ReportNeeds, statisticsReport } from './statistics-report';

type StatisticsNeeds = ReportNeeds & Needs<'saves' | 'advisor' | 'reviewer'>;

// The figures are redrawn after this many deals have been checked, or games reviewed.
const BATCH = 20;
const REVIEW_BATCH = 5;

export async function openStatistics(needs: StatisticsNeeds): Promise<void> {
  const { saves } = needs;
  const sections = async (): Promise<HTMLElement[]> =>
    statisticsReport(needs, ...(await Promise.all([saves.results(), saves.gamesInPlay()])));
  const hasResults = (await saves.results()).length > 0;
  const report = el('div', { class: 'report' }, ...(await sections()));
  const status = aside();
  const redraw = async (): Promise<void> => {
    const hadFocus = report.contains(document.activeElement);
    report.replaceChildren(...(await sections()));
    if (hadFocus) dialog.querySelector('h2')?.focus({ preventScroll: true });
  };

  const reset = async (): Promise<void> => {
    checking.abort();
    const problem = t`The statistics were not reset, because the browser’s storage is not working.`;
    const isReset = await saves.resetStatistics();
    status.replaceChildren(isReset ? '' : el('span', { role: 'alert', class: 'problem' }, problem));
    await redraw();
  };
  const resetButton = hasResults && button({ label: t`Reset statistics`, run: () => confirmReset(reset) });
  const dialog = openDialog({ title: t`Statistics`, body: [report, status, resetButton] });

  const checking = new AbortController();
  dialog.addEventListener('close', () => checking.abort());
  const reviewed = reviewRecentGames(needs, checking.signal, (done, count) => {
    if (done > 0 && (done === count || done % REVIEW_BATCH === 0)) void redraw();
  });
  Promise.all([checkDeals(needs, checking.signal, status, redraw), reviewed]).catch(() => {
    status.textContent = checking.signal.aborted ? '' : t`The coach is unavailable, so some deals are not checked.`;
  });
}

/** Asks the solver about lost deals that it has not seen, newest first, for as long as the dialog is open. */
async function checkDeals(
  { saves, advisor }: StatisticsNeeds,
  signal: AbortSignal,
  status: Element,
  redraw: () => Promise<void>,
): Promise<void> {
  // The figures are shown first.
  await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
  if (signal.aborted) return;
  const inPlay = await saves.gamesInPlay();
  const isUnchecked = (result: Result): boolean =>
    !result.win && !result.verdict && !inPlay.some((game) => isSameDeal(result, game));
  const unchecked = latest(await saves.results(), Infinity, isUnchecked);

  for (const [index, result] of unchecked.entries()) {
    const left = unchecked.length - index;
    status.textContent = plural(left, {
      one: 'Checking which deals could be won: # deal to go.',
      other: 'Checking which deals could be won: # deals to go.',
    });
    const { verdict } = await advisor.solve(dealPosition(result), NORMAL_BUDGET, { signal });
    saves.noteVerdict(result.id, verdict);
    if ((index + 1) % BATCH === 0 || left === 1) await redraw();
  }
  status.textContent = '';
}

function confirmReset(run: () => void): void {
  openDialog({
    title: t`Reset statistics?`,
    standsOver: true,
    body: [paragraph(t`This erases every count, record and streak, in all variants. Recent games stay.`)],
    actions: [{ label: t`Reset`, look: 'danger', run }],
    closeLabel: t`Cancel`,
  });
}
