import { countCards } from '../../engine/pile';
import { gainOf } from '../../engine/progress';
import { type Game, positionOf } from '../game';

/** After this many turns that gain nothing, it is worth asking whether anything can be gained. */
export const SEVERAL_TURNS = 5;
/** What turning the waste over counts for, so that two idle passes through the stock are enough. */
const TURNS_PER_PASS = 3;

/** Whether the last several turns have made no progress. */
export function hasStalled(game: Game): boolean {
  let [since, turns] = [game.cursor, 0];
  while (since > 0 && turns < SEVERAL_TURNS) {
    const [move] = game.turns[--since]?.moves ?? [];
    const isTurnOver = !move?.card && countCards(positionOf(game, since).piles, 'stock') === 0;
    turns += move?.card ? 1 : isTurnOver ? TURNS_PER_PASS : 0;
  }
  const before = positionOf(game, since);
  return (
    turns >= SEVERAL_TURNS && !game.turns.slice(since, game.cursor).some(({ position }) => gainOf(before, position))
  );
}
