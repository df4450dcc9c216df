import { legalMoves } from '../engine/rules';
import { isFinished, positionOf } from '../game/game';
import { Hinter } from '../game/hinter';
import { explainPlan } from '../game/plan-words';
import { hasBeenShuffling } from '../game/shuffling';
import { movesCards, type Spotlight } from '../game/state';
import type { App } from './app';
import { openNoMoreMoves } from './dialogs/no-more-moves';

const HINT_MS = 5000;
// Long enough to see the last move land before a dialog covers it.
const SETTLE_MS = 450;

/** The Hint button, and the watch for dead ends. */
export class Hints {
  private readonly hinter: Hinter;
  private hasWarnedOfShuffling = false;

  constructor(private readonly app: App) {
    this.hinter = new Hinter(app.advisor);
    this.watchForNoMoves();
    app.store.subscribe(({ news }) => {
      if (!movesCards(news)) return;
      this.watchForNoMoves();
      if (news.type === 'played') this.watchForShuffling().catch(() => {});
      if (news.type === 'opened' || news.type === 'restarted') this.hasWarnedOfShuffling = false;
    });
  }

  async show(): Promise<void> {
    const { store, messages, panel } = this.app;
    panel.close();
    const { game } = store.state;
    if (isFinished(game)) return;
    const position = positionOf(game);
    if (legalMoves(position).length === 0) return openNoMoreMoves(this.app, 'no-moves');

    const isStale = this.stalenessCheck();
    const hint = await this.hinter.next(game).catch(() => undefined);
    if (isStale()) return;
    if (!hint) return messages.show({ text: 'Hints are unavailable. Reloading the page may bring them back.' });
    if (hint.stuck) return openNoMoreMoves(this.app, 'only-shuffling');
    if (!hint.plan?.[0]) return messages.show({ text: 'No way forward found from here. Try Undo.' });

    const spotlight: Spotlight = { kind: 'hint', move: hint.plan[0] };
    store.dispatch({ type: 'spread' });
    store.dispatch({ type: 'spotlight', spotlight });
    messages.show({ text: explainPlan(position, hint.plan) });
    setTimeout(() => store.state.spotlight === spotlight && store.dispatch({ type: 'spotlight' }), HINT_MS);
  }

  /** Returns a test of whether the position has changed since now. */
  private stalenessCheck(): () => boolean {
    const current = (): unknown => positionOf(this.app.store.state.game);
    const then = current();
    return () => current() !== then;
  }

  private watchForNoMoves(): void {
    const isStale = this.stalenessCheck();
    setTimeout(() => {
      const { game, replay } = this.app.store.state;
      if (isStale() || replay || isFinished(game) || document.querySelector('dialog[open]')) return;
      if (legalMoves(positionOf(game)).length === 0) openNoMoreMoves(this.app, 'no-moves');
    }, SETTLE_MS);
  }

  private async watchForShuffling(): Promise<void> {
    const { game } = this.app.store.state;
    if (this.hasWarnedOfShuffling || !hasBeenShuffling(game)) return;
    const isStale = this.stalenessCheck();
    if (!(await this.hinter.isStuck(game)) || isStale() || legalMoves(positionOf(game)).length === 0) return;
    this.hasWarnedOfShuffling = true;
    this.app.messages.show({ text: 'Only shuffling is left: no move from here can make progress.' });
  }
}
