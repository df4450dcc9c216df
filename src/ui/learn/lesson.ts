import { t } from '@lingui/core/macro';
import type { Move } from '../../engine/move';
import { type Game, positionOf } from '../../game/game';
import { isSameInEffect, lessonKey, startOfLesson, wantedMove } from '../../game/learn/lesson';
import { shownGame } from '../../game/state';
import { LESSONS } from '../../variants/lessons';
import type { Lesson } from '../../variants/shared/lesson';
import { describeMove } from '../../words/moves';
import { button } from '../dom';
import type { Needs } from '../needs';
import { practise } from './practice';

export function startLesson(needs: Needs<'store' | 'saves' | 'panel' | 'messages'>, lesson: Lesson): void {
  const { store, saves, panel } = needs;
  const course = LESSONS.filter(({ variant }) => variant === lesson.variant);
  const next = course[course.indexOf(lesson) + 1];
  const caption =
    course.length > 1
      ? `Lesson ${course.indexOf(lesson) + 1} of ${course.length}: ${t(lesson.title)}`
      : t(lesson.title);
  const wanted = (game: Game, cursor = game.cursor): Move | undefined =>
    wantedMove(lesson, positionOf(game, cursor), cursor);

  const showMove = (lead: string): void => {
    const game = shownGame(store.state);
    const move = wanted(game);
    if (!move) return;
    store.dispatch({ type: 'spotlight', spotlight: { kind: 'hint', move } });
    panel.show({ headline: t(lesson.task), note: `${lead} ${describeMove(positionOf(game), move)}.` });
  };
  const ask = (): void => {
    const controls = [button({ label: 'Show me', run: () => showMove('The move:') })];
    panel.show({ headline: t(lesson.task), note: caption, controls });
  };
  const conclude = (): void => {
    saves.addProgress(lessonKey(lesson));
    const onward = next
      ? { label: 'Next lesson', run: () => startLesson(needs, next) }
      : { label: 'Back to my game', run: () => panel.close() };
    panel.show({
      headline: `Well done. ${t(lesson.moral)}`,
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
      showMove('That was legal, but try this:');
    } else if (played && asked && !isSameInEffect(positionOf(game, cursor - 1), played, asked)) {
      isTakingBack = true;
      store.dispatch({ type: 'undo' });
    } else if (cursor < lesson.moves.length) ask();
    else if (cursor === lesson.moves.length) conclude();
  };

  practise(needs, {
    label: 'Lesson',
    deal: { variant: lesson.variant, seed: '0' },
    start: startOfLesson(lesson),
    onChange,
  });
  ask();
}
