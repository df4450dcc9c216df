import { isSameDeal } from '../../engine/deal';
import type { Game } from '../../game/game';
import type { Saves } from '../../game/ports/saves';
import { resultIdOf } from '../../game/records/results';
import type { MoveReview } from '../../game/review/reviewer';
import { blundersOf, summarise } from '../../game/review/summary';
import type { Needs } from '../parts';

/** An earlier attempt shares the result of the game that went on, whose review is the one to keep. */
function standsForResult({ id, win }: Pick<Game, 'id' | 'win'>): boolean {
  return id === resultIdOf(id) || win !== undefined;
}

/** Stores a review's summary for Statistics, and its blunders for My mistakes. */
export function keepReview(saves: Saves, game: Game, moves: readonly MoveReview[]): void {
  if (standsForResult(game)) saves.noteReview(game.id, summarise(moves));
  const mistakes = blundersOf(game, moves, Date.now());
  if (mistakes.length > 0) saves.addLearning({ mistakes });
}

const GAMES_REVIEWED = 30;

/**
 * Reviews those of the latest games that have no review, or have been played on since. A deal in play is left out.
 * `onProgress` is told before each game, and after the last.
 */
export async function reviewRecentGames(
  { saves, reviewer }: Needs<'saves' | 'reviewer'>,
  signal: AbortSignal,
  onProgress: (done: number, count: number) => void,
): Promise<void> {
  const results = new Map((await saves.results()).map((result) => [result.id, result]));
  const inPlay = await saves.gamesInPlay();
  const waiting = (await saves.recentGames({ limit: GAMES_REVIEWED })).filter((game) => {
    const result = results.get(resultIdOf(game.id));
    const isLive = inPlay.some(
      (other) => isSameDeal(other, game) && (other.id !== game.id || game.outcome === 'unfinished'),
    );
    return result && standsForResult(game) && !isLive && (result.review?.turns ?? 0) < game.moves;
  });
  for (const [done, { id }] of waiting.entries()) {
    onProgress(done, waiting.length);
    const game = await saves.loadGame(id);
    if (game) keepReview(saves, game, await reviewer.review(game, { signal, skipsCredit: true }));
  }
  onProgress(waiting.length, waiting.length);
}
