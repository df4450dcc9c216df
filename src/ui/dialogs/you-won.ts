import type { Game } from '../../game/game';
import type { Saves } from '../../game/ports/saves';
import { formatTime } from '../../game/records/clock';
import { type Result, resultIdOf } from '../../game/records/results';
import { figuresByVariant } from '../../game/records/statistics';
import type { Store } from '../../game/store';
import { variantOf } from '../../variants';
import type { Dealing } from '../dealing';
import { el } from '../dom';
import { icon } from '../icons';
import { aside, figureList, openDialog } from './dialog';

interface Needs {
  readonly store: Store;
  readonly saves: Saves;
  readonly dealing: Dealing;
  share(): void;
}

export function openYouWon(needs: Needs): void {
  const { game } = needs.store.state;
  const remark = el(
    'p',
    { class: 'remark', role: 'status' },
    game.win?.helped && 'Won with help, so it sets no record.',
  );
  openDialog({
    title: 'You won',
    className: 'won',
    body: [
      el('div', { class: 'trophy' }, icon('trophy')),
      figureList([
        ['Time', formatTime(game.elapsedMs)],
        ['Moves', String(game.cursor)],
      ]),
      remark,
      aside(`${variantOf(game.variant).name} #${game.seed}`),
    ],
    actions: [
      { label: 'New game', look: 'primary', run: () => needs.dealing.newGame() },
      { label: 'Share', run: needs.share },
    ],
  });
  if (!game.fromLink && !game.win?.helped)
    needs.saves.results().then((results) => remark.append(praise(game, results)));
}

function praise({ id, variant, win }: Game, results: readonly Result[]): string {
  const thisId = resultIdOf(id);
  const others = results.filter((result) => result.variant === variant && result.id !== thisId);
  const before = figuresByVariant(others, thisId)[0]?.[1];
  if (!win || !before?.won) return `Your first ${variantOf(variant).name} win.`;
  return [
    win.timed && win.timeMs < (before.bestTimeMs ?? Infinity) && 'Your best time yet.',
    win.moves < (before.fewestMoves ?? Infinity) && 'Your fewest moves yet.',
  ]
    .filter(Boolean)
    .join(' ');
}
