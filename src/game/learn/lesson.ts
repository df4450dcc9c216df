import type { Face } from '../../engine/card';
import type { Move } from '../../engine/move';
import { parseMove } from '../../engine/notation';
import { type AnyPile, isEmpty, pileById } from '../../engine/pile';
import type { AnyPosition, Position } from '../../engine/position';
import { positionFromJson } from '../../variants/from-json';
import type { Lesson } from '../../variants/shared/lesson';

export function startOfLesson({ variant, columns, otherPiles }: Lesson): Position {
  const faces = (text = ''): Face[] => text.split(' ').filter(Boolean) as Face[];
  return positionFromJson({
    variant,
    columns: columns.map((column) => {
      const [up, down] = column.split('/').reverse();
      return { down: faces(down), up: faces(up) };
    }),
    foundations: { C: 0, S: 0, H: 0, D: 0 },
    ...otherPiles,
  });
}

/** The move that a lesson asks for after `done` of its moves; nothing once it is over. */
export function wantedMove({ moves }: Lesson, position: Position, done: number): Move | undefined {
  const move = parseMove(position, moves[done] ?? '');
  return move.ok ? move.value : undefined;
}

/** Whether two moves differ at most in which empty column or cell they go to. */
export function isSameInEffect({ piles }: AnyPosition, a: Move, b: Move): boolean {
  const gapOf = ({ to }: Move): AnyPile['kind'] | undefined => {
    const target = pileById(piles, to);
    return target && isEmpty(target) ? target.kind : undefined;
  };
  return a.card === b.card && (a.to === b.to || (gapOf(a) !== undefined && gapOf(a) === gapOf(b)));
}
