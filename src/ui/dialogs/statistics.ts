import { isSameDeal } from '../../engine/deal';
import { counted } from '../../engine/names';
import { NORMAL_BUDGET } from '../../game/coach/coach';
import type { Result } from '../../game/records/results';
import { latest } from '../../game/records/statistics';
import { dealPosition } from '../../variants';
import { UNAVAILABLE } from '../coach/panel';
import { button, el } from '../dom';
import type { Needs } from '../needs';
import { aside, openDialog, paragraph } from './dialog';
import { statisticsReport } from './statistics-report';

type StatisticsNeeds = Needs<'store' | 'saves' | 'advisor' | 'dealing'>;

// The figures are redrawn after this many deals have been checked.
const BATCH = 20;

export async function openStatistics(needs: StatisticsNeeds): Promise<void> {
  const results = await needs.saves.results();
  const report = el('div', { class: 'report' }, ...statisticsReport(needs, results));
  const status = aside();
  const redraw = async (): Promise<void> => {
    const hadFocus = report.contains(document.activeElement);
    report.replaceChildren(...statisticsReport(needs, await needs.saves.results()));
    if (hadFocus) dialog.querySelector('h2')?.focus({ preventScroll: true });
  };

  const reset = async (): Promise<void> => {
    checking.abort();
    const outcome = await needs.saves.resetStatistics();
    status.replaceChildren(outcome.ok ? '' : el('span', { role: 'alert', class: 'problem' }, outcome.error));
    await redraw();
  };
  const resetButton = results.length > 0 && button({ label: 'Reset statistics', run: () => confirmReset(reset) });
  const dialog = openDialog({ title: 'Statistics', body: [report, status, resetButton] });

  const checking = new AbortController();
  dialog.addEventListener('close', () => checking.abort());
  checkDeals(needs, checking.signal, status, redraw).catch(() => {
    status.textContent = checking.signal.aborted ? '' : `${UNAVAILABLE}, so some deals are not checked.`;
  });
}

/** Asks the solver about lost deals that it has not seen, newest first, for as long as the dialog is open. */
async function checkDeals(
  needs: StatisticsNeeds,
  signal: AbortSignal,
  status: Element,
  redraw: () => Promise<void>,
): Promise<void> {
  // The figures are shown first.
  await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
  if (signal.aborted) return;
  const { saves, advisor, store } = needs;
  // A verdict on the deal in play would spoil it.
  const isUnchecked = (result: Result): boolean =>
    !result.win && !result.verdict && !isSameDeal(result, store.state.game);
  const unchecked = latest(await saves.results(), Infinity, isUnchecked);

  for (const [index, result] of unchecked.entries()) {
    status.textContent = `Checking which deals could be won: ${counted(unchecked.length - index, 'deal')} to go.`;
    const { verdict } = await advisor.solve(dealPosition(result), NORMAL_BUDGET, { signal });
    saves.noteVerdict(result.id, verdict);
    if ((index + 1) % BATCH === 0 || index === unchecked.length - 1) await redraw();
  }
  status.textContent = '';
}

function confirmReset(run: () => void): void {
  openDialog({
    title: 'Reset statistics?',
    isConfirmation: true,
    body: [paragraph('This erases every count, record and streak, in all variants. Recent games stay.')],
    actions: [{ label: 'Reset', look: 'danger', run }],
    closeLabel: 'Cancel',
  });
}
