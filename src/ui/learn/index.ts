import { t } from '@lingui/core/macro';
import shipped from '../../../assets/puzzles.json';
import { fullName, shortNameOf, withCommas } from '../../engine/names';
import type { VariantId } from '../../engine/variant';
import { lessonKey } from '../../game/learn/lesson';
import { mistakesIn, type Puzzle, solvedKey } from '../../game/learn/puzzle';
import { dealLabel, variantOf } from '../../variants';
import { LESSONS } from '../../variants/lessons';
import type { Lesson } from '../../variants/shared/lesson';
import { aside, closingButton, openDialog, section } from '../dialogs/dialog';
import { type Action, el } from '../dom';
import { startLesson } from './lesson';
import { findMistakes } from './my-mistakes';
import { type PuzzleNeeds, startPuzzle } from './puzzle';

/** The easiest first. */
const PUZZLES: readonly Puzzle[] = shipped;
const MISTAKES_LISTED = 12;

/** Lessons, puzzles and the player's own mistakes. */
export class Learn {
  constructor(private readonly needs: PuzzleNeeds) {}

  async open(): Promise<void> {
    const { store, saves } = this.needs;
    const progress = await saves.progress();
    const done = new Set(progress);
    const { variant } = store.state.game;
    const [mistakes, status] = [el('div', { class: 'stack' }), aside()];
    const listMistakes = (keys: readonly string[]): void => mistakes.replaceChildren(...this.mistakeRows(keys));
    listMistakes(progress);
    const dialog = openDialog({
      title: 'Learn',
      className: 'learn',
      body: [
        this.lessonSection(variant, done),
        this.puzzleSection(variant, done),
        section('My mistakes', mistakes, status),
      ],
    });

    const search = new AbortController();
    dialog.addEventListener('close', () => search.abort());
    const report = async (text: string): Promise<void> => {
      status.textContent = text;
      const keys = await saves.progress();
      if (mistakesIn(keys).length > mistakes.querySelectorAll('button').length) listMistakes(keys);
    };
    findMistakes(this.needs, search.signal, report).catch(() => report('The coach could not look through your games.'));
  }

  /** The first lesson of the game in play. */
  startLessons(): void {
    const lesson = LESSONS.find(({ variant }) => variant === this.needs.store.state.game.variant);
    if (lesson) startLesson(this.needs, lesson);
  }

  /** A puzzle from a link. One of those shipped comes with its answers. */
  startLinked(linked: Puzzle): void {
    const isSame = (puzzle: Puzzle): boolean =>
      solvedKey(puzzle) === solvedKey(linked) && String(puzzle.moves) === String(linked.moves);
    this.start(PUZZLES.find(isSame) ?? linked);
  }

  private start(puzzle: Puzzle, only?: VariantId): void {
    const number = PUZZLES.indexOf(puzzle) + 1;
    if (number === 0)
      startPuzzle(this.needs, puzzle, dealLabel(puzzle), { label: 'More to learn', run: () => this.open() });
    else {
      const caption = `Puzzle ${number} of ${PUZZLES.length}: ${fullName(variantOf(puzzle.variant))}`;
      startPuzzle(this.needs, puzzle, caption, { label: 'Next puzzle', run: () => this.startNext(only, number) });
    }
  }

  /** The easiest one not solved yet, or else the next in turn. */
  private async startNext(only?: VariantId, from = 0): Promise<void> {
    const done = new Set(await this.needs.saves.progress());
    const inTurn = [...PUZZLES.slice(from), ...PUZZLES.slice(0, from)].filter(
      ({ variant }) => !only || variant === only,
    );
    const next = inTurn.find((puzzle) => !done.has(solvedKey(puzzle))) ?? inTurn[0];
    if (next) this.start(next, only);
  }

  private lessonSection(current: VariantId, done: ReadonlySet<string>): HTMLElement {
    const isDone = (lesson: Lesson): boolean => done.has(lessonKey(lesson));
    const own = LESSONS.filter(({ variant }) => variant === current);
    const inTurn = [...own, ...LESSONS.filter((lesson) => !own.includes(lesson))];
    const action = (lesson: Lesson): Action => ({
      label: `${variantOf(lesson.variant).name}: ${t(lesson.title)}`,
      run: () => startLesson(this.needs, lesson),
    });
    const next = inTurn.find((lesson) => !isDone(lesson));
    const all = el('div', { class: 'stack' }, ...inTurn.map((lesson) => row(action(lesson), isDone(lesson))));
    return section(
      'Lessons',
      next && closingButton({ ...action(next), look: 'primary' }),
      el('details', {}, el('summary', {}, `All ${LESSONS.length} lessons`), all),
    );
  }

  private puzzleSection(current: VariantId, done: ReadonlySet<string>): HTMLElement {
    const solved = PUZZLES.filter((puzzle) => done.has(solvedKey(puzzle))).length;
    const hasOwn = PUZZLES.some(({ variant }) => variant === current);
    const tally = solved > 0 ? `${solved} of ${PUZZLES.length} solved` : `${withCommas(PUZZLES.length)} puzzles`;
    return section(
      'Puzzles',
      aside(`Find the move that keeps the win. ${tally}, the easiest first.`),
      el(
        'div',
        { class: 'row' },
        closingButton({ label: 'Next puzzle', look: 'primary', run: () => this.startNext() }),
        hasOwn &&
          closingButton({ label: `${shortNameOf(variantOf(current))} only`, run: () => this.startNext(current) }),
      ),
    );
  }

  private mistakeRows(progress: readonly string[]): HTMLElement[] {
    const isSolved = (puzzle: Puzzle): boolean => progress.includes(solvedKey(puzzle));
    const mistakes = mistakesIn(progress).sort((a, b) => Number(isSolved(a)) - Number(isSolved(b)));
    if (mistakes.length === 0) return [aside('When a slip loses you a game, it comes back here as a puzzle.')];
    const rowOf = (puzzle: Puzzle): HTMLElement =>
      row({ label: dealLabel(puzzle), run: () => this.start(puzzle) }, isSolved(puzzle));
    return mistakes.slice(0, MISTAKES_LISTED).map(rowOf);
  }
}

function row(action: Action, isDone: boolean): HTMLElement {
  const element = closingButton(action);
  if (isDone) element.append(el('span', { class: 'tag good' }, 'Done'));
  return element;
}
