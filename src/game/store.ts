import type { Game } from './game';
import { interpret } from './intents';
import { Clock } from './records/clock';
import { withCounts } from './records/counting';
import type { Settings } from './settings';
import { type Change, type Correction, type Intent, isPaused, PLAYING, type State } from './state';

export type Listener = (change: Change) => void;

/** Holds the state. Each intent is committed at once; table, page, saver and coach then react, none awaited. */
export class Store {
  readonly clock: Clock;
  private current: State;
  private readonly listeners = new Set<Listener>();
  private readonly untold: Change[] = [];

  constructor(game: Game, settings: Settings, monotonicNow: () => number, correction?: Correction) {
    this.current = { game, mode: PLAYING, settings, isPageHidden: false, isDialogOpen: false, correction };
    this.clock = new Clock(monotonicNow);
    this.clock.follow(game, false);
  }

  get state(): State {
    return this.current;
  }

  /** Gives back the way to unsubscribe. */
  subscribe(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  dispatch(intent: Intent): void {
    const timed = { ...this.current.game, elapsedMs: this.clock.read() };
    const change = interpret({ ...this.current, game: timed }, intent);
    if (!change) return;

    const { state, event } = withCounts(change, Date.now());
    this.current = state;
    this.clock.follow(this.current.game, isPaused(this.current));
    this.tell({ state: this.current, event });
  }

  // A listener may dispatch; the queue makes sure that all of them hear changes in the order they happened.
  private tell(change: Change): void {
    if (this.untold.push(change) > 1) return;
    try {
      for (const next of this.untold) for (const listener of this.listeners) listener(next);
    } finally {
      this.untold.length = 0;
    }
  }
}
