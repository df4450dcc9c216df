import { plural, t } from '@lingui/core/macro';
import bestMoves from '../../../assets/best-moves.json' with { type: 'json' };
import proved from '../../../assets/puzzles.json' with { type: 'json' };
import { isSameDeal } from '../../engine/deal';
import type { VariantId } from '../../engine/variant';
import type { Puzzle } from '../../game/learn/puzzle';
import { type Learning, standingOf } from '../../game/records/learning';
import { variantOf } from '../../variants';
import { LESSONS } from '../../variants/lessons';
import type { Lesson } from '../../variants/shared/lesson';
import { sentences } from '../../words/format';
import { dealName, fullVariantName, shortVariantName, variantName } from '../../words/names';
import { aside, closingButton, openDialog, section } from '../dialogs/dialog';
import { type Action, el } from '../dom';
import { startLesson } from './lesson';
import { mistakeSection, practiseKind } from './my-mistakes';
import { type PuzzleNeeds, startPuzzle } from './puzzle';
import { row } from './row';

/** The proved ones, easiest first; then those with a best move, the clearest first. */
const PUZZLES: readonly Puzzle[] = [...proved, ...(bestMoves as Puzzle[]).sort((a, b) => leadOf(b) - leadOf(a))];

function leadOf({ playOuts }: Puzzle): number {
  return playOuts ? (playOuts.answer - playOuts.rival) / playOuts.games : 0;
}

/** Lessons, puzzles and the player's own mistakes. */
export class Learn {
  constructor(private readonly needs: PuzzleNeeds) {}

  async open(): Promise<void> {
    const learning = await this.needs.saves.learning();
    const { variant } = this.needs.store.state.game;
    const search = new AbortController();
    const body = [
      this.lessonSection(variant, learning),
      this.puzzleSection(learning),
      mistakeSection(this.needs, learning, search.signal, () => this.open()),
    ];
    openDialog({ title: t`Learn`, className: 'learn', body }).addEventListener('close', () => search.abort());
  }

  /** The first lesson of the game in play. */
  startLessons(): void {
    const lesson = LESSONS.find(({ variant }) => variant === this.needs.store.state.game.variant);
    if (lesson) startLesson(this.needs, lesson);
  }

  /** The player's own blunders of one kind, and then the puzzles of the game in play. */
  practise(kind: string): Promise<void> {
    return practiseKind(this.needs, kind, () => this.startNext(this.nearestWithPuzzles()));
  }

  /** The variant in play, or else a relative. Every family has puzzles. */
  private nearestWithPuzzles(): VariantId | undefined {
    const { id, family } = this.needs.store.state.game.start.variant;
    const ids = PUZZLES.map(({ variant }) => variant);
    return ids.includes(id) ? id : ids.find((other) => variantOf(other).family === family);
  }

  /** A puzzle from a link. One of those shipped comes with its answers. */
  startLinked(linked: Puzzle): void {
    const isSame = (puzzle: Puzzle): boolean =>
      isSameDeal(puzzle, linked) && String(puzzle.moves) === String(linked.moves);
    this.start(PUZZLES.find(isSame) ?? linked);
  }

  private start(puzzle: Puzzle, only?: VariantId): void {
    const [number, count, game] = [
      PUZZLES.indexOf(puzzle) + 1,
      PUZZLES.length,
      fullVariantName(variantOf(puzzle.variant)),
    ];
    if (number === 0)
      startPuzzle(this.needs, puzzle, dealName(puzzle), { label: t`More to learn`, run: () => this.open() });
    else {
      const onward = { label: t`Next puzzle`, run: () => this.startNext(only, number) };
      startPuzzle(this.needs, puzzle, t`Puzzle ${number} of ${count}: ${game}`, onward);
    }
  }

  /** The easiest one not met yet; then one whose answer was shown; or else the next in turn. */
  private async startNext(only?: VariantId, from = 0): Promise<void> {
    const learning = await this.needs.saves.learning();
    const inTurn = [...PUZZLES.slice(from), ...PUZZLES.slice(0, from)].filter(
      ({ variant }) => !only || variant === only,
    );
    const first = (standing?: 'seen'): Puzzle | undefined =>
      inTurn.find((one) => standingOf(learning, one) === standing);
    const next = first() ?? first('seen') ?? inTurn[0];
    if (next) this.start(next, only);
  }

  private lessonSection(current: VariantId, { lessons: done }: Learning): HTMLElement {
    const own = LESSONS.filter(({ variant }) => variant === current);
    const inTurn = [...own, ...LESSONS.filter((lesson) => !own.includes(lesson))];
    const action = (lesson: Lesson): Action => {
      const [game, title] = [variantName(variantOf(lesson.variant)), t(lesson.title)];
      return { label: t`${game}: ${title}`, run: () => startLesson(this.needs, lesson) };
    };
    const next = inTurn.find(({ id }) => !done.includes(id));
    const rows = inTurn.map((lesson) => row(action(lesson), done.includes(lesson.id) ? 'solved' : undefined));
    const count = LESSONS.length;
    const summary = el('summary', {}, plural(count, { one: 'All # lesson', other: 'All # lessons' }));
    return section(
      t`Lessons`,
      next && closingButton({ ...action(next), look: 'primary' }),
      el('details', {}, summary, el('div', { class: 'stack' }, ...rows)),
    );
  }

  private puzzleSection(learning: Learning): HTMLElement {
    const solved = PUZZLES.filter((puzzle) => standingOf(learning, puzzle) === 'solved').length;
    const own = this.nearestWithPuzzles();
    const [count, game] = [PUZZLES.length, own && shortVariantName(variantOf(own))];
    const tally =
      solved > 0
        ? t`${solved} of ${count} solved, the easiest first.`
        : plural(count, { one: '# puzzle, the easiest first.', other: '# puzzles, the easiest first.' });
    return section(
      t`Puzzles`,
      aside(sentences(t`Find the move that keeps the win, or the best chance of one.`, tally)),
      el(
        'div',
        { class: 'row' },
        closingButton({ label: t`Next puzzle`, look: 'primary', run: () => this.startNext() }),
        game && closingButton({ label: t`${game} only`, run: () => this.startNext(own) }),
      ),
    );
  }
}
