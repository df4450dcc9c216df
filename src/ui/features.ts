import './styles/features.css';
import { t } from '@lingui/core/macro';
import type { BadLink } from '../engine/bad-link';
import { Hinter } from '../game/coach/hinter';
import type { Game } from '../game/game';
import type { Puzzle } from '../game/learn/puzzle';
import { Reviewer } from '../game/review/reviewer';
import type { Change } from '../game/state';
import type { DeadEnd } from '../words/dead-end';
import { sentences } from '../words/format';
import { describeBadLink } from '../words/links';
import { askCanIStillWin, tellChance } from './coach/can-i-win';
import { askWhereILostIt } from './coach/where-i-lost';
import type { Command } from './command';
import { commentator } from './commentary';
import { watchForDeadEnds } from './dead-ends';
import { openEnterDeal } from './dialogs/enter-deal';
import { openHowToPlay } from './dialogs/how-to-play';
import { openMenu } from './dialogs/menu';
import { openMoreGames } from './dialogs/more-games';
import { openNoMoreMoves } from './dialogs/no-more-moves';
import { openPause } from './dialogs/pause';
import { openRecentGames } from './dialogs/recent-games';
import { openSettings } from './dialogs/settings';
import { openPuzzleShare, openShare } from './dialogs/share';
import { openStatistics } from './dialogs/statistics';
import { openYouWon } from './dialogs/you-won';
import { showHint } from './hints';
import type { Learn } from './learn';
import type { Parts } from './parts';
import { openReview } from './review/review';
import { warnOfSafari } from './safari-warning';
import { askWhichCard } from './set-up/name-card';
import { welcome } from './welcome';

/** The dialogs, the hints and the coach: all that can load after the first frame. */
export interface Features {
  react(change: Change): void;
  explainBadLink(link: BadLink): void;
  openMenu(commands: readonly Command[]): void;
  openMoreGames(): void;
  openRecentGames(): void;
  openEnterDeal(): void;
  openShare(): void;
  openStatistics(): void;
  openSettings(): void;
  openHowToPlay(): void;
  openYouWon(): void;
  openLearn(): void;
  openPuzzle(puzzle: Puzzle): void;
  pause(): void;
  showHint(): void;
  askCanIStillWin(): void;
  review(game: Game): void;
}

/** Runs `action` once the features have loaded. */
export type UseFeature = (action: (features: Features) => void) => void;

/** Wiring only: each feature is handed the parts that it needs. */
export function startFeatures(parts: Omit<Parts, 'hinter' | 'reviewer'>): Features {
  const { store, saves, device, advisor, coach, dealing, messages, notices, panel } = parts;
  const hinter = new Hinter(advisor, coach);
  const reviewer = new Reviewer(advisor);
  const coaching = { store, saves, coach, reviewer, panel, messages };
  const review = (game: Game): void => openReview(coaching, game);
  const share = (): void => openShare({ store, device });
  const whereILostIt = (): void => void askWhereILostIt(coaching, dealing);
  const noMoreMoves = (kind: DeadEnd): void => openNoMoreMoves({ store, dealing, whereILostIt, review }, kind);
  const learn = async (use: (learn: Learn) => void): Promise<void> => {
    const loaded = await import('./learn').catch(() => undefined);
    if (!loaded) return messages.showNotLoaded();
    use(new loaded.Learn({ ...coaching, sharePuzzle: (puzzle) => openPuzzleShare(device, puzzle) }));
  };
  const openPuzzle = (puzzle: Puzzle): void => void learn((to) => to.startLinked(puzzle));
  void welcome({ store, saves, dealing, messages, startLessons: () => learn((to) => to.startLessons()) });
  const tellOfDeadEnd = watchForDeadEnds({ store, saves, hinter, messages, noMoreMoves });
  const comment = commentator(store, messages);
  if (device.clearsSaves() && !store.state.settings.toldOfSafari) warnOfSafari(parts, () => openSettings(parts));

  return {
    react(change) {
      comment(change);
      if (change.event.type === 'asked') askWhichCard(store, change.event.move);
    },
    explainBadLink: (link) => messages.warn(sentences(t`That link could not be opened.`, describeBadLink(link))),
    openMenu: (commands) => openMenu({ store, device, dealing, acceptUpdate: notices.acceptUpdate }, commands),
    openMoreGames: () => openMoreGames({ store, saves, dealing }),
    openRecentGames: () => openRecentGames({ store, saves, dealing, review }),
    openEnterDeal: () => openEnterDeal({ store, saves, device, dealing, messages, openPuzzle }),
    openShare: share,
    openStatistics: () => openStatistics({ ...parts, reviewer, practise: (kind) => learn((to) => to.practise(kind)) }),
    openSettings: () => openSettings({ store, saves, device, messages }),
    openHowToPlay: () => openHowToPlay({ store, dealing }),
    openYouWon: () => openYouWon({ store, saves, dealing, share, review }),
    openLearn: () => learn((to) => to.open()),
    openPuzzle,
    pause: openPause,
    showHint: () => showHint({ store, hinter, messages, panel, noMoreMoves: tellOfDeadEnd }),
    askCanIStillWin: () =>
      store.state.game.start.standIns ? tellChance(coaching, advisor) : askCanIStillWin(coaching, whereILostIt),
    review,
  };
}
