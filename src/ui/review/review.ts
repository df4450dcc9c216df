import { t } from '@lingui/core/macro';
import type { Card } from '../../engine/card';
import { isSameMove, type Move } from '../../engine/move';
import { countUnknown } from '../../engine/position';
import { hasMoves } from '../../engine/progress';
import { type Findings, NORMAL_BUDGET } from '../../game/coach/coach';
import { type Game, isFinished, positionOf } from '../../game/game';
import type { MoveReview } from '../../game/review/reviewer';
import { playedLine, secretsOf, sideStep, toShow } from '../../game/review/side-lines';
import { summarise } from '../../game/review/summary';
import type { Correction } from '../../game/state';
import { describeFindings, describeLoss, describeTurn } from '../../words/findings';
import { sentences } from '../../words/format';
import { commentOn, describeHidden, describeStep, describeTally, headlineOf, sumUp } from '../../words/review';
import type { Coaching } from '../coach/coaching';
import type { PanelContent } from '../coach/panel';
import type { Action } from '../dom';
import { actOut } from './act-out';
import { ReviewBar } from './bar';
import { Graph } from './graph';
import { keepReview } from './keep';
import { openReport } from './report';

const DRAW_EVERY_MS = 100;

/** With `findings`, the player has already asked where the game was lost, so the proof spoils nothing. */
export function openReview(coaching: Coaching, game: Game, findings?: Findings): void {
  new Review(coaching, game, findings).begin();
}

/** One game under review. At each position it speaks of the move that came next, and at the end, of the whole game. */
class Review {
  private readonly signal: AbortSignal;
  private readonly graph: Graph;
  private readonly bar: ReviewBar;
  /** The review also covers the moves that wait for Redo. */
  private readonly count: number;
  private cursor: number;
  private moves: readonly MoveReview[] = [];
  private lastChance: number | undefined;
  private hasFailed = false;
  /** Until it is, nothing that rests on a hidden card is shown. */
  private isOver: boolean;
  private showsHidden = false;
  /** The moves that the player is trying, after those of the game. */
  private sideLine: Game | undefined;
  /** Ends when the table is put to another use. */
  private aside: AbortController | undefined;

  constructor(
    private readonly coaching: Coaching,
    private readonly game: Game,
    private findings: Findings | undefined,
  ) {
    [this.count, this.cursor] = [game.turns.length, game.cursor];
    this.isOver = game.win !== undefined || isFinished(game) || !hasMoves(positionOf(game));
    this.signal = coaching.panel.open();
    this.graph = new Graph(this.count, (cursor) => (cursor !== this.cursor || this.aside) && this.goTo(cursor));
    this.bar = new ReviewBar(coaching, this.graph.element, {
      step: (by) => this.step(by),
      nextMistake: () => this.goTo(this.mistakes.find((index) => index > this.cursor) ?? this.mistakes[0] ?? 0),
      actOut: () => this.actOut(),
      backToGame: () => this.goTo(this.cursor),
      openReport: () => this.openReport(),
    });
  }

  begin(): void {
    const { store, panel, messages } = this.coaching;
    const stop = store.subscribe(({ event }) => event.type === 'tried' && this.tryMove(event.move));
    this.signal.addEventListener('abort', () => {
      stop();
      this.aside?.abort();
    });
    messages.clear();
    panel.show({ headline: '', controls: [this.bar.element] });
    if (this.findings) this.graph.markLostFrom(this.findings.firstLost);
    this.goTo(this.cursor);
    this.work().catch(() => {
      this.hasFailed = true;
      this.graph.showProgress();
      this.refresh();
    });
  }

  private async work(): Promise<void> {
    const { game, signal, graph } = this;
    const { reviewer, saves } = this.coaching;
    let drawnAt = 0;
    const onProgress = (moves: readonly MoveReview[], share: number): void => {
      const isNews = moves[this.cursor] !== this.moves[this.cursor] || moves.length === this.count;
      if (!isNews && performance.now() < drawnAt + DRAW_EVERY_MS) return;
      drawnAt = performance.now();
      this.moves = [...moves];
      graph.draw(moves);
      graph.showProgress(share);
      if (isNews) this.refresh();
      else this.updateBar();
    };
    const last = await reviewer.assessAt(game, this.count, { signal });
    this.lastChance = last.chance;
    this.isOver ||= last.stuck && game.cursor === this.count;
    keepReview(saves, game, await reviewer.review(game, { signal, onProgress }));
    this.refresh();
    if (this.isOver && !this.findings) await this.prove();
    graph.showProgress();
  }

  private async prove(): Promise<void> {
    const { game, graph, signal } = this;
    const onProgress = (share: number): void => graph.showProgress(share);
    this.findings = await this.coaching.coach.examine({ ...game, cursor: this.count }, NORMAL_BUDGET, {
      signal,
      onProgress,
    });
    graph.showProgress();
    graph.markLostFrom(this.findings.firstLost);
    this.refresh();
  }

  private get shown(): Game {
    return { ...this.game, cursor: this.cursor };
  }

  private get secrets(): readonly Card[] {
    return secretsOf(this.game, this.isOver);
  }

  private get mistakes(): number[] {
    const fatal = this.findings?.mistake && this.findings.lastWinnable;
    return [...this.game.turns.keys()].filter((at) => at === fatal || (this.moves[at]?.grade ?? 'good') !== 'good');
  }

  /** The move that came next, beside a better one if there was one. */
  private get correction(): Correction | undefined {
    if (this.findings?.correction && this.cursor === this.findings.lastWinnable) return this.findings.correction;
    const [played, reviewed] = [this.game.turns[this.cursor]?.moves[0], this.moves[this.cursor]];
    const better = reviewed?.grade !== 'good' ? reviewed?.plan[0] : undefined;
    return played && { position: positionOf(this.shown), played, better: better ?? played };
  }

  private step(by: 1 | -1): void {
    const { sideLine } = this;
    if (sideLine && by < 0 && sideLine.cursor > this.cursor + 1)
      this.showTry({ ...sideLine, cursor: sideLine.cursor - 1 });
    else this.goTo(sideLine && by < 0 ? this.cursor : this.cursor + by);
  }

  private goTo(cursor: number): void {
    this.aside?.abort();
    [this.aside, this.sideLine] = [undefined, undefined];
    this.cursor = Math.min(Math.max(cursor, 0), this.count);
    this.showTable();
    const { note } = this.showWords();
    const reviewed = this.moves[this.cursor];
    this.coaching.messages.say(sentences(note, reviewed && describeStep(reviewed)));
  }

  /** Shows what has been worked out since, unless that would interrupt the player. */
  private refresh(): void {
    if (this.signal.aborted || this.aside) return;
    const { mode, spotlight } = this.coaching.store.state;
    const marked = mode.kind === 'reviewing' ? mode.correction : undefined;
    const isSame = isSameMove(marked?.better, this.correction?.better) && marked?.hint === this.correction?.hint;
    if (!isSame && !spotlight) this.showTable();
    this.showWords();
  }

  private showTable(): void {
    const { shown: game, correction, showsHidden } = this;
    const mode = { kind: 'reviewing', game, correction, showsHidden, takesTries: !showsHidden } as const;
    this.coaching.store.dispatch({ type: 'mode', mode });
  }

  private showWords(): PanelContent {
    const { game, cursor, lastChance } = this;
    const words = this.words();
    const note = this.showsHidden ? describeHidden(positionOf(game, cursor)) : words.note;
    this.coaching.panel.show({ ...words, note });
    this.graph.point(cursor, describeTurn(game, cursor, this.findings));
    const last = cursor === this.count && lastChance !== undefined ? { chance: lastChance } : undefined;
    this.bar.showFigures(this.moves[cursor] ?? last, this.moves[cursor] && cursor + 1);
    this.updateBar();
    return { ...words, note };
  }

  private words(): PanelContent {
    const { game, cursor, count, moves, findings } = this;
    const reviewed = moves[cursor];
    if (findings?.correction && cursor === findings.lastWinnable)
      return { note: '', ...describeFindings({ ...game, cursor: count }, findings, reviewed) };
    if (reviewed)
      return {
        headline: headlineOf(reviewed),
        note: commentOn(reviewed),
        isOfTwoMoves: reviewed.grade !== 'good',
      };
    const invitation = t`Slide along the graph, or try a card.`;
    if (count === 0) return { headline: describeTurn(game, cursor), note: t`Move a card to see its chance.` };
    if (this.hasFailed)
      return { headline: describeTurn(game, cursor), note: t`The coach is unavailable, so there are no marks.` };
    if (moves.length < count) return { headline: t`Reviewing the game…`, note: invitation };
    const summary = summarise(moves);
    return {
      headline: sumUp(summary),
      note: sentences(describeTally(summary), (findings && describeLoss(game, findings)) ?? invitation),
    };
  }

  private updateBar(): void {
    const { correction } = this;
    this.bar.update({
      isAside: this.aside !== undefined,
      hasMistakes: this.mistakes.length > 0,
      hasTwoLines: !this.sideLine && correction !== undefined && !isSameMove(correction.played, correction.better),
    });
  }

  private stepAside(): AbortSignal {
    this.aside?.abort();
    this.aside = new AbortController();
    this.updateBar();
    return this.aside.signal;
  }

  private async actOut(): Promise<void> {
    const { shown, cursor } = this;
    const reviewed = this.moves[cursor];
    const better = toShow(positionOf(shown), this.correction?.hint ?? reviewed?.plan ?? []);
    const showChance = (cost: number): void => this.bar.showFigures(reviewed && { chance: reviewed.chance - cost });
    // The coach's proved win may not be Hint's plan, which is the only line whose chance is known.
    const isHinted = isSameMove(better[0], reviewed?.plan[0]);
    const lines = [
      { headline: t`What you played`, moves: playedLine(shown), onStart: () => showChance(reviewed?.cost ?? 0) },
      {
        headline: t`The better way`,
        moves: better,
        onStart: () => (isHinted ? showChance(0) : this.bar.showFigures()),
      },
    ];
    const signal = this.stepAside();
    await actOut(this.coaching, shown, lines, this.secrets, signal);
    if (!signal.aborted) this.goTo(cursor);
  }

  private tryMove(move: Move): void {
    const from = this.sideLine ?? this.shown;
    if (!this.sideLine && isSameMove(move, this.game.turns[this.cursor]?.moves[0])) this.goTo(this.cursor + 1);
    else this.showTry(sideStep(from, move, this.secrets) ?? from, move);
  }

  /** The last move of a side line; or one that is only pointed at, since it would show a secret. */
  private async showTry(game: Game, move?: Move): Promise<void> {
    const { store, reviewer, panel, messages } = this.coaching;
    const position = positionOf(game);
    const withheld = position === positionOf(this.sideLine ?? this.shown) ? move : undefined;
    if (!withheld) this.sideLine = game;
    const signal = this.stepAside();
    const correction = withheld && { position, played: withheld, better: withheld };
    store.dispatch({ type: 'mode', mode: { kind: 'reviewing', game, correction, takesTries: true } });
    panel.show({ headline: t`Weighing that move…`, note: '' });
    this.bar.showFigures();
    const search = withheld
      ? reviewer.reviewMove(position, withheld, { signal })
      : reviewer.reviewTurn(game, game.cursor - 1, { signal });
    const tried = await search.catch(() => undefined);
    if (signal.aborted) return;
    if (!tried) return panel.show({ headline: t`The coach is unavailable.`, note: '' });

    const figures = withheld ? { ...tried, luck: 0, showsCard: false } : tried;
    const note = sentences(commentOn(figures), withheld && t`No new card is shown while the game can go on.`);
    panel.show({ headline: headlineOf(tried), note });
    this.bar.showFigures(figures);
    messages.say(sentences(note, describeStep(figures)));
  }

  private openReport(): void {
    const { game, moves, findings, isOver, showsHidden } = this;
    const toggleHidden = (): void => {
      this.showsHidden = !showsHidden;
      this.goTo(this.cursor);
    };
    const canShow = isOver && countUnknown(game.start) > 0 && !game.start.standIns;
    const actions: (Action | false)[] = [
      canShow && { label: showsHidden ? t`Hide the hidden cards` : t`Show the hidden cards`, run: toggleHidden },
      !isOver &&
        !findings && { label: t`Was it lost?`, run: () => this.prove().catch(() => this.graph.showProgress()) },
    ];
    const proof =
      findings && !isFinished(game)
        ? sentences(...describeFindings({ ...game, cursor: this.count }, findings).headline)
        : undefined;
    openReport({ moves, isComplete: moves.length === this.count, proof, actions, goTo: (index) => this.goTo(index) });
  }
}
