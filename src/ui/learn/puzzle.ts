import type { Verdict } from '../../engine/advice';
import type { Move } from '../../engine/move';
import { formatMove, parseMove } from '../../engine/notation';
import type { Position } from '../../engine/position';
import { NORMAL_BUDGET } from '../../game/coach/coach';
import { type Game, positionOf } from '../../game/game';
import { type Puzzle, solvedKey, startOfPuzzle } from '../../game/learn/puzzle';
import { type GameEvent, shownPosition } from '../../game/state';
import { describePlayout } from '../../words/dead-end';
import { cardsOfKnot } from '../../words/knot';
import { describeMove } from '../../words/moves';
import { whenNoDialog } from '../dialogs/dialog';
import { type Action, button } from '../dom';
import type { Needs } from '../needs';
import { practise } from './practice';

export interface PuzzleNeeds extends Needs<'store' | 'saves' | 'coach' | 'panel' | 'messages'> {
  sharePuzzle(puzzle: Puzzle): void;
}

const TASK = 'Find the move that keeps the win.';
/** Slow enough to follow each move of a wrong try as it is played out. */
const STEP_MS = 700;

/** One puzzle on the table, from the question to the answer. */
class PuzzleSession {
  private signal: AbortSignal | undefined;
  /** The verdict on the try that is being played out, or has been. */
  private loss: string | undefined;
  /** The move that the play-out made last, which tells it from one of the player's. */
  private playedOut: Move | undefined;

  constructor(
    private readonly needs: PuzzleNeeds,
    private readonly puzzle: Puzzle,
    private readonly start: Position,
    private readonly caption: string,
    private readonly onward: Action,
  ) {}

  begin(): void {
    const onChange = (game: Game, event: GameEvent): void => this.follow(game, event);
    this.signal = practise(this.needs, { label: 'Puzzle', deal: this.puzzle, start: this.start, onChange });
    this.ask();
  }

  private follow(game: Game, { type }: GameEvent): void {
    const [move] = game.turns[game.cursor - 1]?.moves ?? [];
    if (!move) this.ask();
    else if (game.cursor === 1 && type !== 'undone') this.judge(move, positionOf(game)).catch(() => this.cannotTell());
    // The player has taken over, so what was said of the play-out no longer fits the table.
    else if (this.loss && (type !== 'played' || move !== this.playedOut))
      this.show(this.loss, this.caption, this.retry);
  }

  private show(headline: string, note: string, first: Action, ...others: Action[]): void {
    if (this.signal?.aborted) return;
    this.needs.panel.show({
      headline,
      note,
      controls: [{ ...first, look: 'primary' } as const, ...others].map(button),
    });
  }

  private get retry(): Action {
    return { label: 'Try again', run: () => this.begin() };
  }

  private ask(): void {
    const answer = { label: 'Show the answer', run: () => this.reveal().catch(() => this.cannotTell()) };
    const share = { label: 'Share puzzle', run: () => this.needs.sharePuzzle(this.puzzle) };
    this.needs.panel.show({ headline: TASK, note: this.caption, controls: [answer, share].map(button) });
  }

  private cannotTell(): void {
    this.show('The coach could not tell.', this.caption, this.retry, this.onward);
  }

  private isOnTable(position: Position): boolean {
    return !this.signal?.aborted && shownPosition(this.needs.store.state) === position;
  }

  private async reveal(): Promise<void> {
    const { start, needs } = this;
    const known = parseMove(start, this.puzzle.answers?.[0] ?? '');
    const move = known.ok
      ? known.value
      : (await needs.coach.judge(start, NORMAL_BUDGET, { signal: this.signal })).line[0];
    if (!this.isOnTable(start)) return;
    if (!move) return this.cannotTell();
    needs.store.dispatch({ type: 'spotlight', spotlight: { kind: 'hint', move } });
    needs.panel.show({ headline: `The answer: ${describeMove(start, move)}.`, note: this.caption });
  }

  private async verdictOn(tried: Move, after: Position): Promise<Verdict> {
    const { answers } = this.puzzle;
    if (answers) return answers.includes(formatMove(tried)) ? 'winnable' : 'lost';
    return (await this.needs.coach.judge(after, NORMAL_BUDGET, { signal: this.signal })).verdict;
  }

  private async judge(tried: Move, after: Position): Promise<void> {
    this.loss = undefined;
    const verdict = await this.verdictOn(tried, after);
    if (!this.isOnTable(after)) return;
    if (verdict === 'unknown') return this.cannotTell();
    const words = describeMove(this.start, tried);
    if (verdict === 'lost') return this.playOutLoss(`No: ${words} loses.`, after);
    this.needs.saves.addProgress(solvedKey(this.puzzle));
    this.show(`Yes: ${words} keeps the win.`, this.caption, this.onward);
  }

  /** Plays on as Hint would, until the knot shows or nothing more can be done. A move of the player's stops it. */
  private async playOutLoss(headline: string, after: Position): Promise<void> {
    const { store, coach } = this.needs;
    this.loss = headline;
    this.show(headline, 'Watch how it goes.', this.retry);
    const playout = await coach.playOut(after);
    const { line, knot } = playout;
    let position = after;
    for (const move of line) {
      await new Promise<void>((resume) => setTimeout(() => whenNoDialog(resume), STEP_MS));
      if (!this.isOnTable(position)) return;
      this.playedOut = move;
      store.dispatch({ type: 'move', move });
      position = shownPosition(store.state);
    }
    if (!this.isOnTable(position)) return;
    if (knot) store.dispatch({ type: 'spotlight', spotlight: { kind: 'knot', cards: cardsOfKnot(knot) } });
    this.show(headline, describePlayout(playout), this.retry);
  }
}

/** `onward` is offered once it is solved. */
export function startPuzzle(needs: PuzzleNeeds, puzzle: Puzzle, caption: string, onward: Action): void {
  const start = startOfPuzzle(puzzle);
  if (start) new PuzzleSession(needs, puzzle, start, caption, onward).begin();
  else needs.messages.show({ text: 'That puzzle is damaged: its moves break the rules.' });
}
