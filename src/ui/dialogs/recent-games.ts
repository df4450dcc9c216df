import { plural, select, t } from '@lingui/core/macro';
import { type Game, newGame } from '../../game/game';
import { GAMES_PER_PAGE, type GameOutcome, type GameQuery, type GameSummary } from '../../game/ports/saves';
import { formatTime } from '../../game/records/clock';
import { inSlices } from '../../util/slices';
import { VARIANTS } from '../../variants';
import { formatDate } from '../../words/format';
import { dealName, variantName } from '../../words/names';
import { type Action, button, el } from '../dom';
import type { Needs } from '../parts';
import { aside, closingButton, openDialog, paragraph } from './dialog';

interface RecentGamesNeeds extends Needs<'store' | 'saves' | 'dealing'> {
  review(game: Game): void;
}

const OUTCOMES: readonly GameOutcome[] = ['unfinished', 'won', 'lost'];

export async function openRecentGames(needs: RecentGamesNeeds): Promise<void> {
  const firstPage = await needs.saves.recentGames();
  const title = t`Recent games`;
  if (firstPage.length === 0) {
    openDialog({ title, body: [aside(t`Games appear here after their first move.`)] });
    return;
  }

  const list = el('ul', { class: 'games' });
  const status = el('p', { class: 'aside', role: 'status' });
  let query: GameQuery = {};
  const more = button({ label: t`Show older games`, run: () => fetchPage(query) });
  more.hidden = true;

  function* addRows(page: readonly GameSummary[], asked: GameQuery): Generator<number> {
    if (!asked.after) list.replaceChildren();
    status.textContent = page.length + list.children.length > 0 ? '' : t`No game matches.`;
    for (const game of page) {
      if (asked !== query || !list.isConnected) return;
      const element = list.appendChild(row(needs, game, status));
      if (asked.after && game === page[0]) element.querySelector('button')?.focus({ preventScroll: true });
      // Asking for a size lays the row out now, so that its cost counts against the slice.
      yield list.offsetHeight;
    }
    if (asked !== query) return;
    query = { ...asked, after: page.at(-1) };
    more.hidden = page.length < GAMES_PER_PAGE;
  }

  async function fetchPage(wanted: GameQuery): Promise<void> {
    // Each asking has an object of its own, so a page that was overtaken by a later choice is dropped.
    const asked = { ...wanted };
    [query, more.hidden] = [asked, true];
    const page = await needs.saves.recentGames(asked);
    if (asked === query) await inSlices(addRows(page, asked));
  }

  openDialog({ title, className: 'recent', body: [filters(fetchPage), list, status, more] });
  await inSlices(addRows(firstPage, query));
}

function filters(narrow: (query: GameQuery) => void): HTMLElement {
  const choice = (label: string, all: string, options: [string, string][]): HTMLSelectElement =>
    el(
      'select',
      { 'aria-label': label },
      ...[['', all], ...options].map(([value, name]) => el('option', { value }, name)),
    );
  const variant = choice(
    t`Game`,
    t`All games`,
    VARIANTS.map((each) => [each.id, variantName(each)]),
  );
  const outcome = choice(
    t`Outcome`,
    t`Any outcome`,
    OUTCOMES.map((each) => [each, outcomeName(each)]),
  );
  const label = t`Deal number`;
  const seed = el('input', {
    type: 'text',
    autocomplete: 'off',
    inputmode: 'numeric',
    'aria-label': label,
    placeholder: label,
  });
  const element = el('div', { class: 'filters' }, variant, outcome, seed);
  element.addEventListener('input', () =>
    narrow({
      variant: variant.value || undefined,
      outcome: OUTCOMES.find((each) => each === outcome.value),
      seed:
        seed.value
          .normalize('NFKC')
          .toLowerCase()
          .replace(/[\s#,.'’]/g, '')
          .replace(/^0+(?=\d)/, '') || undefined,
    }),
  );
  return element;
}

function outcomeName(outcome: GameOutcome): string {
  return select(outcome, { won: 'Won', lost: 'Lost', other: 'Unfinished' });
}

function row(needs: RecentGamesNeeds, summary: GameSummary, status: HTMLElement): HTMLElement {
  const { store, saves, dealing, review } = needs;
  const { id, win, outcome } = summary;
  const isOnTable = id === store.state.game.id;
  const actions: (Action | false)[] = [
    !win && { label: t`Resume`, run: () => dealing.resume(id) },
    { label: t`Play again`, run: () => dealing.open(newGame(summary)) },
    { label: t`Review`, run: () => dealing.load(id).then((game) => game && review(game)) },
  ];

  const name = dealName(summary);
  const remove = async (): Promise<void> => {
    const isDeleted = await saves.deleteGame(id);
    status.textContent = isDeleted
      ? t`${name} was deleted.`
      : t`${name} was not deleted, because the browser’s storage is not working.`;
    if (!isDeleted) return status.scrollIntoView({ block: 'nearest' });
    const neighbour = element.nextElementSibling ?? element.previousElementSibling;
    (neighbour?.querySelector<HTMLElement>('.row button') ?? element.closest('dialog')?.querySelector('h2'))?.focus();
    element.remove();
  };
  const deletion: Action = { label: t`Delete`, look: 'quiet', run: () => confirmDelete(summary, remove) };

  const isLive = isOnTable && outcome === 'unfinished';
  const tag = win?.helped ? t`Won with help` : isLive ? t`On the table` : outcomeName(outcome);
  const heading = el('p', {}, el('b', {}, name), ' ', el('span', { class: win ? 'tag good' : 'tag' }, tag));
  const controls = el('div', { class: 'row' }, ...actions.map((action) => action && closingButton(action)));
  const about = el(
    'div',
    { class: 'about' },
    el('div', {}, heading, aside(factsOf(summary))),
    !isOnTable && button(deletion),
  );
  const element: HTMLElement = el('li', {}, el('div', { role: 'group', 'aria-label': name }, about, controls));
  return element;
}

function factsOf({ moves, elapsedMs, savedAt, grade }: GameSummary): string {
  const isThisYear = new Date(savedAt).getFullYear() === new Date().getFullYear();
  const facts = [
    plural(moves, { one: '# move', other: '# moves' }),
    formatTime(elapsedMs),
    formatDate(savedAt, { day: 'numeric', month: 'short', year: isThisYear ? undefined : 'numeric' }),
    grade && select(grade, { easy: 'easy deal', medium: 'medium deal', hard: 'hard deal', other: 'winnable deal' }),
  ];
  return facts.filter(Boolean).join(' · ');
}

function confirmDelete(summary: GameSummary, run: () => void): void {
  const name = dealName(summary);
  openDialog({
    title: t`Delete this game?`,
    standsOver: true,
    body: [
      paragraph(el('b', {}, name)),
      aside(factsOf(summary)),
      paragraph(t`Its moves are erased for good. The statistics do not change.`),
    ],
    actions: [{ label: t`Delete`, look: 'danger', run }],
    closeLabel: t`Cancel`,
  });
}
