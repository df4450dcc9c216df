import { t } from '@lingui/core/macro';
import type { Move } from '../../engine/move';
import { type Game, positionOf } from '../../game/game';
import { isSameInEffect, startOfLesson, wantedMove } from '../../game/learn/lesson';
import { shownGame } from '../../game/state';
import { LESSONS } from '../../variants/lessons';
import type { Lesson } from '../../variants/shared/lesson';
import { describeMove } from '../../words/moves';
import { button } from '../dom';
import type { Needs } from '../parts';
import { practise } from './practice';

export function startLesson(needs: Needs<'store' | 'saves' | 'panel' | 'messages'>, lesson: Lesson): void {
  const { store, saves, panel } = needs;
  const course = LESSONS.filter(({ variant }) => variant === lesson.variant);
  const next = course[course.indexOf(lesson) + 1];
  const [number, count, title] = [course.indexOf(lesson) + 1, course.length, t(lesson.title)];
  const caption = count > 1 ? t`Lesson ${number} of ${count}: ${title}` : title;
  const wanted = (game: Game, cursor = game.cursor): Move | undefined =>
    wantedMove(lesson, positionOf(game, cursor), cursor);

  const showMove = (say: (move: string) => string): void => {
    const game = shownGame(store.state);
    const move = wanted(game);
    if (!move) return;
    store.dispatch({ type: 'spotlight', spotlight: { kind: 'hint', move } });
    panel.show({ headline: t(lesson.task), note: say(describeMove(positionOf(game), move)) });
  };
  const ask = (): void => {
    const controls = [button({ label: t`Show me`, run: () => showMove((move) => t`The move: ${move}.`) })];
    panel.show({ headline: t(lesson.task), note: caption, controls });
  };
  const conclude = (): void => {
    saves.addLearning({ lessons: [lesson.id] });
    const onward = next
      ? { label: t`Next lesson`, run: () => startLesson(needs, next) }
      : { label: t`Back to my game`, run: () => panel.close() };
    panel.show({
      headline: [t`Well done.`, t(lesson.moral)],
      note: caption,
      controls: [button({ ...onward, look: 'primary' })],
    });
  };

  let isTakingBack = false;
  const onChange = (game: Game): void => {
    const { cursor } = game;
    const [played, asked] = [game.turns[cursor - 1]?.moves[0], wanted(game, cursor - 1)];
    if (isTakingBack) {
      isTakingBack = false;
      showMove((move) => t`That was legal, but try this: ${move}.`);
    } else if (played && asked && !isSameInEffect(positionOf(game, cursor - 1), played, asked)) {
      isTakingBack = true;
      store.dispatch({ type: 'undo' });
    } else if (cursor < lesson.moves.length) ask();
    else if (cursor === lesson.moves.length) conclude();
  };

  practise(needs, {
    label: t`Lesson`,
    deal: { variant: lesson.variant, seed: '0' },
    start: startOfLesson(lesson),
    onChange,
  });
  ask();
}
