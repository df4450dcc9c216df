import { plural, t } from '@lingui/core/macro';
import { isSameMove, type Move } from '../../engine/move';
import { formatMove, replay } from '../../engine/notation';
import { hideUnknown, isWon, type Position } from '../../engine/position';
import { NORMAL_BUDGET } from '../../game/coach/coach';
import { type Game, positionOf } from '../../game/game';
import { isSameInEffect } from '../../game/learn/lesson';
import { type Puzzle, startOfPuzzle } from '../../game/learn/puzzle';
import type { Standing } from '../../game/records/learning';
import { type GameEvent, shownPosition } from '../../game/state';
import { describePlayout } from '../../words/dead-end';
import { sentences } from '../../words/format';
import { cardsOfKnot } from '../../words/knot';
import { describeReason } from '../../words/mistakes';
import { describeMove } from '../../words/moves';
import { explainPlan } from '../../words/plans';
import { describeChances } from '../../words/review';
import { whenNoDialog } from '../dialogs/dialog';
import { type Action, button } from '../dom';
import type { Needs } from '../parts';
import { practise } from './practice';

export interface PuzzleNeeds extends Needs<'store' | 'saves' | 'coach' | 'reviewer' | 'panel' | 'messages'> {
  sharePuzzle(puzzle: Puzzle): void;
}

/** Slow enough to follow each move of a wrong try as it is played out. */
const STEP_MS = 700;

/** One puzzle on the table, from the question to the answer. */
class PuzzleSession {
  private signal: AbortSignal | undefined;
  /** The verdict on the try that is being played out, or has been. */
  private loss: string | undefined;
  /** The move that the play-out made last, which tells it from one of the player's. */
  private playedOut: Move | undefined;
  private isAnswerShown = false;

  constructor(
    private readonly needs: PuzzleNeeds,
    private readonly puzzle: Puzzle,
    private readonly start: Position,
    private readonly caption: string,
    private readonly onward: Action,
  ) {}

  begin(): void {
    const onChange = (game: Game, event: GameEvent): void => this.follow(game, event);
    this.signal = practise(this.needs, { label: t`Puzzle`, deal: this.puzzle, start: this.start, onChange });
    this.ask();
  }

  private follow(game: Game, { type }: GameEvent): void {
    const [move] = game.turns[game.cursor - 1]?.moves ?? [];
    if (!move) this.ask();
    else if (game.cursor === 1 && type !== 'undone') this.judge(move, positionOf(game)).catch(() => this.cannotTell());
    // The player has taken over, so what was said of the play-out no longer fits the table.
    else if (this.loss && (type !== 'played' || move !== this.playedOut)) this.offerRetry(this.loss, this.caption);
  }

  private show(headline: string, note: string, first: Action, ...others: Action[]): void {
    if (this.signal?.aborted) return;
    const controls = [{ ...first, look: 'primary' } as const, ...others].map(button);
    this.needs.panel.show({ headline, note, controls });
  }

  private get skip(): Action {
    return { label: t`Skip`, run: this.onward.run };
  }

  private offerRetry(headline: string, note: string): void {
    this.show(headline, note, { label: t`Try again`, run: () => this.begin() }, this.skip);
  }

  private ask(): void {
    const { puzzle, needs } = this;
    const answer = { label: t`Show the answer`, run: () => this.reveal().catch(() => this.cannotTell()) };
    const share: Action = { label: t`Share puzzle`, icon: 'share', look: 'icon', run: () => needs.sharePuzzle(puzzle) };
    const headline = puzzle.answer ? t`Find the best move.` : t`Find the move that keeps the win.`;
    needs.panel.show({ headline, note: this.caption, controls: [answer, this.skip, share].map(button) });
    // Any position can be made a puzzle by its link, and nobody should search one that has no answer.
    if (!puzzle.answer && !puzzle.answers) this.hasNoAnswer().catch(() => {});
  }

  /** If so, that is said. */
  private async hasNoAnswer(): Promise<boolean> {
    const { verdict } = await this.needs.coach.judge(this.start, NORMAL_BUDGET, { signal: this.signal });
    const headline = isWon(this.start)
      ? t`This game is already won.`
      : verdict === 'lost' && t`This position cannot be won, so no move is right.`;
    if (headline) this.show(headline, this.caption, this.onward);
    return headline !== false;
  }

  private cannotTell(): void {
    this.offerRetry(t`The coach could not tell.`, this.caption);
  }

  private isOnTable(position: Position): boolean {
    return !this.signal?.aborted && shownPosition(this.needs.store.state) === position;
  }

  private mark(standing: Standing): void {
    const { variant, seed, board, moves } = this.puzzle;
    this.needs.saves.addLearning({ puzzles: [{ variant, seed, board, moves, standing }] });
  }

  /** The moves that the puzzle came with, if they can be played. */
  private movesOf(written: readonly string[] | undefined): Move[] {
    const steps = replay(this.start, written ?? []);
    return steps.ok ? steps.value.map(({ move }) => move) : [];
  }

  private async reveal(): Promise<void> {
    const { start, needs, puzzle, signal } = this;
    const taught = this.movesOf(puzzle.answer);
    const [known] = [...taught, ...this.movesOf(puzzle.answers?.slice(0, 1))];
    if (!known && (await this.hasNoAnswer())) return;
    const move = known ?? (await needs.coach.winningLine(start, NORMAL_BUDGET, { signal })).line[0];
    if (!this.isOnTable(start)) return;
    if (!move) return this.cannotTell();

    this.isAnswerShown = true;
    this.mark('seen');
    needs.store.dispatch({ type: 'spotlight', spotlight: { kind: 'hint', move } });
    const answer = describeMove(start, move);
    const note = taught.length > 0 ? explainPlan(hideUnknown(start), taught) : this.caption;
    needs.panel.show({ headline: t`The answer: ${answer}.`, note });
  }

  private async judge(tried: Move, after: Position): Promise<void> {
    const { answer, answers } = this.puzzle;
    this.loss = undefined;
    if (answer) return this.judgeByChance(tried, after);
    if (!answers && (await this.hasNoAnswer())) return;
    const listed = answers && (answers.includes(formatMove(tried)) ? 'winnable' : 'lost');
    const verdict = listed ?? (await this.needs.coach.judge(after, NORMAL_BUDGET, { signal: this.signal })).verdict;
    if (!this.isOnTable(after)) return;
    if (verdict === 'unknown') return this.cannotTell();
    const move = describeMove(this.start, tried);
    if (verdict === 'lost') return this.playOutLoss(t`No: ${move} loses.`, after);
    this.praise(t`Yes: ${move} keeps the win.`);
  }

  /** The answer that came with it is always right, and so is any move that is graded as good. */
  private async judgeByChance(tried: Move, after: Position): Promise<void> {
    const { start, puzzle, signal } = this;
    const [[taught], [played]] = [this.movesOf(puzzle.answer), this.movesOf(puzzle.played ? [puzzle.played] : [])];
    const move = describeMove(start, tried);
    if (taught && isSameInEffect(start, tried, taught))
      return this.praise(t`Yes: ${move} is the best move.`, describePlayOuts(puzzle));

    const reviewed = await this.needs.reviewer.reviewMove(start, tried, { signal });
    if (!this.isOnTable(after)) return;
    const isRepeated = played !== undefined && isSameMove(tried, played);
    if (reviewed.grade === 'good' && !isRepeated) {
      // A move that can be taken back is harmless, but the choice is still to be made.
      if (reviewed.isDecision) return this.praise(t`Yes: ${move} is about as good as the best.`);
      return this.offerRetry(t`Not yet: ${move} settles nothing.`, this.caption);
    }
    const why = sentences(describeChances(reviewed), reviewed.reason && describeReason(reviewed.reason));
    this.offerRetry(isRepeated ? t`No: ${move} is what you played.` : t`No: ${move} is not the move.`, why);
  }

  private praise(headline: string, evidence = this.caption): void {
    if (!this.isAnswerShown) this.mark('solved');
    const note = this.isAnswerShown ? t`You saw the answer, so it will come round again.` : evidence;
    this.show(headline, note, this.onward);
  }

  /** Plays on as Hint would, until the knot shows or nothing more can be done. A move of the player's stops it. */
  private async playOutLoss(headline: string, after: Position): Promise<void> {
    const { store, coach } = this.needs;
    this.loss = headline;
    this.offerRetry(headline, t`Watch how it goes.`);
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
    this.offerRetry(headline, describePlayout(playout));
  }
}

function describePlayOuts({ playOuts }: Puzzle): string | undefined {
  if (!playOuts) return undefined;
  const { games, answer, rival } = playOuts;
  return t`In ${plural(games, { one: '# shuffle', other: '# shuffles' })} of the hidden cards, hints won ${answer} after it, and ${rival} after the mildest mistake.`;
}

/** `onward` is offered once it is solved, and is what Skip does. */
export function startPuzzle(needs: PuzzleNeeds, puzzle: Puzzle, caption: string, onward: Action): void {
  const start = startOfPuzzle(puzzle);
  if (start) new PuzzleSession(needs, puzzle, start, caption, onward).begin();
  else needs.messages.show({ text: t`That puzzle is damaged: its moves break the rules.` });
}
