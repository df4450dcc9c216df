import { type Game, isUnderWay } from '../game';

/** Time spent on a game. `now` is a monotonic source, so changing the system time does not move it. */
export class Clock {
  private earlierMs = 0;
  private runningSince: number | undefined;

  constructor(private readonly now: () => number) {}

  get isRunning(): boolean {
    return this.runningSince !== undefined;
  }

  read(): number {
    return Math.round(this.earlierMs + (this.runningSince === undefined ? 0 : this.now() - this.runningSince));
  }

  /** Carries on from the game's time, if the game is under way. */
  follow(game: Game, isPaused: boolean): void {
    this.earlierMs = game.elapsedMs;
    this.runningSince = isUnderWay(game) && game.timing !== 'restarted' && !isPaused ? this.now() : undefined;
  }
}

/** "4:07" or "1:04:07" */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (value: number): string => String(value).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
